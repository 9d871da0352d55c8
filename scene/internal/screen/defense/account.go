package defense

import (
	"math/bits"
	"slices"

	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/screen"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
	"mergekeep/sim/profile"
	"mergekeep/sim/replay"
)

// account is what a run owes the profile: chests, medals, promotions and the record.
type account struct {
	ctx     *screen.Context
	profile *profile.Profile
	// practice is a bot's run, or one under custom rules. Its profile is a copy that is thrown away.
	practice bool
	run      profile.RunID

	topLevel, topStar int
	promotions        []replay.Promotion // waiting to be shown
}

func ofLevel(p replay.Promotion) bool { return p.To.Level > p.From.Level }

func openAccount(ctx *screen.Context, practice bool) account {
	a := account{ctx: ctx, profile: ctx.Profile, practice: practice}
	if practice {
		a.profile = ctx.Profile.Clone()
	}
	return a
}

// beginRun takes an id that no other run has. The profile alone cannot promise that, since it forgets practice runs.
func (a *account) beginRun() {
	saved := a.ctx.Saved()
	for taken := true; taken; {
		a.run = a.profile.BeginRun(a.ctx.UnixMillis())
		taken = saved != nil && saved.Run == a.run || slices.ContainsFunc(a.ctx.Runs(), func(r replay.Stored) bool { return r.Run == a.run })
	}
}

func (a *account) save() {
	if !a.practice {
		a.ctx.SaveProfile()
	}
}

// notice queues the promotion that an event calls for.
func (a *account) notice(g *defense.Game, e *defense.Event) {
	switch e.Kind {
	case defense.EventSummon, defense.EventMerge, defense.EventChestOpened, defense.EventStar:
	default:
		return
	}
	a.topLevel, a.topStar = max(a.topLevel, e.Tower.Level), max(a.topStar, e.Tower.Star)
	if a.practice || e.Tower.ID == 0 {
		return
	}
	// "Merge all" may have merged it again already, and then only its tag is left.
	tower := defense.Tower{}
	if t := g.Tower(e.Tower.ID); t != nil {
		tower = *t
	}
	tower.TowerTag = e.Tower
	before := tower
	if e.Kind == defense.EventStar && tower.Star == defense.MaxStar {
		before.Star--
		a.promotions = append(a.promotions, replay.Promotion{From: figures(g, &before), To: figures(g, &tower)})
	} else if previous, higher := a.profile.ReachLevel(tower.Level); higher && previous > 0 {
		before.Level = previous
		if waiting := slices.IndexFunc(a.promotions, ofLevel); waiting >= 0 {
			before.Level = a.promotions[waiting].From.Level
			a.promotions = slices.Delete(a.promotions, waiting, waiting+1)
		}
		a.promotions = append(a.promotions, replay.Promotion{From: figures(g, &before), To: figures(g, &tower)})
	}
}

func figures(g *defense.Game, t *defense.Tower) replay.Tower {
	stats := g.Stats(t)
	return replay.Tower{
		Attribute: t.Attribute, Level: t.Level, Star: t.Star,
		Damage: stats.Damage, DamagePerSecond: stats.DamagePerSecond(), Range: stats.Range,
	}
}

func looks(t defense.TowerTag) art.Tower {
	return art.Tower{Attribute: t.Attribute, Level: t.Level, Star: t.Star}
}

// observe awards the medals that the run has earned so far.
func (a *account) observe(g *defense.Game) {
	if len(a.profile.Observe(a.facts(g))) > 0 {
		a.save()
	}
}

func (a *account) facts(g *defense.Game) profile.Facts {
	var fielded uint
	for i := range g.Field {
		fielded |= 1 << g.Field[i].Attribute
	}
	return profile.Facts{
		Survived: g.Score(), Kills: g.Tally.Kills, Bosses: g.Tally.Bosses, Victory: g.Won,
		TopLevel: a.topLevel, TopStar: a.topStar, Attributes: bits.OnesCount(fielded &^ (1 << kind.Plain)),
	}
}

// settle moves the unopened chests to the Vault, and notes the record.
func (a *account) settle(g *defense.Game) profile.Outcome {
	for _, queued := range g.Chests {
		a.profile.Stash(a.run, queued.Index, queued.Chest)
	}
	outcome := a.profile.Finish(g.Rules.Mode, int64(g.Score()), a.facts(g))
	a.save()
	return outcome
}

// honours counts the medals and promotions that wait.
func (a *account) honours() int {
	if a.practice {
		return 0
	}
	return len(a.promotions) + len(a.profile.Unseen)
}

// takeHonours gives their prizes.
func (a *account) takeHonours() []replay.Prize {
	if a.practice {
		return nil
	}
	var prizes []replay.Prize
	for _, promotion := range a.promotions {
		prizes = append(prizes, a.honour(replay.Prize{Promotion: &promotion}))
	}
	for _, medal := range a.profile.Unseen {
		prizes = append(prizes, a.honour(replay.Prize{Medal: &medal}))
	}
	a.promotions = nil
	return prizes
}

// honour sets the balances of a prize that pays nothing.
func (a *account) honour(prize replay.Prize) replay.Prize {
	prize.Before, prize.After = a.profile.Balance, a.profile.Balance
	return prize
}

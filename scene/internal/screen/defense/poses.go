package defense

import (
	"slices"

	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/session"
	"mergekeep/scene/internal/view/field"
	"mergekeep/sim"
	"mergekeep/sim/bot"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
	"mergekeep/sim/profile"
)

const poseSeed = 1

// Poses lists the screen's typical states.
func Poses() []screen.Pose {
	const siege, classic = defense.Siege, defense.Classic
	return []screen.Pose{
		{Name: "field", Open: posed(siege, 3*100+54, nil)},
		{Name: "wave-1", Open: posed(siege, 28, nil)},
		{Name: "wave-5", Open: posed(siege, 4*100+53, nil)},
		{Name: "wave-10", Open: posed(siege, 9*100+45, (*Screen).letSwarmIn)},
		{Name: "classic", Open: posed(classic, 422, nil)},
		{Name: "tower-panel", Open: posed(siege, 5*100+47, func(s *Screen) { s.selection.selectTopDealer() })},
		{Name: "upgrades", Open: posed(siege, 6*100+46, func(s *Screen) { s.selection.upgrades = true })},
		{Name: "items", Open: posed(siege, 6*100+46, func(s *Screen) { s.bench.show(itemsTab) })},
		{Name: "chest-odds", Open: posed(siege, 100+46, nil), Hover: session.RewardsID},
		{Name: "merge-preview", Open: poseMerge},
		{Name: "pause", Open: posed(siege, 2*100+46, func(s *Screen) { s.Paused = true })},
		{Name: "tutorial", Open: poseTutorial},
		{Name: "game-over", Open: poseGameOver},
	}
}

// posed opens a run that the expert has played for some seconds, and has just handed to the player.
func posed(mode string, seconds int, arrange func(*Screen)) func(*screen.Context) (screen.Screen, error) {
	return func(ctx *screen.Context) (screen.Screen, error) {
		s, err := playedBy(ctx, bot.Expert, mode, seconds)
		if err != nil {
			return nil, err
		}
		if arrange != nil {
			arrange(s)
		}
		return s, nil
	}
}

// WaveTen opens the expert's run as wave 10's first swarm reaches its towers. Rig is called as that wave begins.
func WaveTen(ctx *screen.Context, rig func(*defense.Game)) (*Screen, error) {
	const marchSeconds = 11
	s, err := playedBy(ctx, bot.Expert, defense.Siege, 9*100)
	if err == nil {
		rig(s.game)
		s.playOn(marchSeconds * sim.TicksPerSecond)
	}
	return s, err
}

func poseGameOver(ctx *screen.Context) (screen.Screen, error) {
	ctx.Profile.Records = nil
	ctx.Profile.Finish(defense.Siege, 5*60, profile.Facts{})
	s, err := playedBy(ctx, bot.Novice, defense.Siege, defense.MaxTicks.Seconds())
	if err != nil {
		return nil, err
	}
	s.EndLongAgo()
	s.clock += field.Memory
	return s, nil
}

func playedBy(ctx *screen.Context, name, mode string, seconds int) (*Screen, error) {
	const chestsKeptFor, handOver, spareTowers = 170 * sim.TicksPerSecond, 3 * sim.TicksPerSecond, 7
	s, err := New(ctx, screen.Run{Mode: mode, Seed: poseSeed})
	if err != nil {
		return nil, err
	}
	player, err := bot.New(name, poseSeed)
	if err != nil {
		return nil, err
	}
	s.bot = player
	until := sim.Tick(seconds) * sim.TicksPerSecond
	for s.game.Tick < until && !s.game.Over {
		player.KeepChests = until-s.game.Tick < chestsKeptFor
		s.clock, s.cues = fx.Seconds(s.game.Tick), s.cues[:0]
		if s.game.Tick == until-handOver {
			s.bot = nil
			s.spreadOut()
		}
		s.tick()
	}
	// A bot keeps its bench bare, as few players do.
	for len(s.game.Bench) < spareTowers && s.game.Gold >= 2*s.game.SummonPrice() && !s.game.Over {
		s.apply(defense.Summon())
	}
	s.bot, s.cues = nil, nil
	return s, nil
}

// spreadOut gives each tower a post of its own, since a bot packs them too closely to be told apart.
func (r *run) spreadOut() { r.standDown(0) }

// standDown benches the placed towers for some ticks, and then deploys them again.
func (r *run) standDown(ticks int) {
	placed := slices.Clone(r.game.Field)
	for _, t := range placed {
		r.apply(defense.Return(t.ID))
	}
	r.playOn(ticks)
	for _, t := range placed {
		r.apply(deploy(r.game, t.ID))
	}
}

func (r *run) playOn(ticks int) {
	for range ticks {
		r.clock = fx.Seconds(r.game.Tick)
		r.tick()
	}
	r.cues = nil
}

// letSwarmIn holds fire until a crowd and the boss are on the field, since the expert kills them as they come.
func (r *run) letSwarmIn() {
	const heldFor, foughtFor = 7.1 * sim.TicksPerSecond, 1.2 * sim.TicksPerSecond
	r.standDown(heldFor)
	r.playOn(foughtFor)
}

func (s *selection) selectTopDealer() {
	var most int64
	for _, t := range s.game.Field {
		if t.Dealt >= most {
			s.towerID, most = t.ID, t.Dealt
		}
	}
}

func poseTutorial(ctx *screen.Context) (screen.Screen, error) {
	ctx.Settings.TutorialDone = false
	s, err := playedBy(ctx, bot.Idle, defense.Siege, 4)
	if err != nil {
		return nil, err
	}
	s.apply(deploy(s.game, s.game.Bench[0].ID))
	s.clock += field.Memory
	return s, nil
}

// heldOver is a screen on which the player holds one tower over another.
type heldOver struct {
	*Screen
	held, target defense.ID
}

func (h heldOver) Frame(ctx *screen.Context) {
	if area, ok := ctx.Find(towerID(h.target)); ok {
		h.grip.id, h.grip.lifted = h.held, true
		// The frame begins again, with the cursor on the target and nothing else to land on.
		ctx.Region(towerID(h.target), ctx.Frame())
		ctx.BeginFrame(&gfx.Input{Cursor: area.At(0.8, 0.6), Left: gfx.Button{Down: true}}, ctx.Now)
	}
	h.Screen.Frame(ctx)
}

func poseMerge(ctx *screen.Context) (screen.Screen, error) {
	s, err := playedBy(ctx, bot.Expert, defense.Siege, 2*100+28)
	if err != nil {
		return nil, err
	}
	pose := heldOver{Screen: s}
	for _, a := range s.game.Field {
		for _, b := range s.game.Field {
			if merge := s.game.PreviewMerge(a.ID, b.ID); merge.Refusal == defense.Allowed && (pose.held == 0 || merge.LostAttribute != kind.Plain) {
				pose.held, pose.target = a.ID, b.ID
			}
		}
	}
	return pose, nil
}

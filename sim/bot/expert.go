package bot

import (
	"mergekeep/sim"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

// doctrine is what the expert wants on the field.
type doctrine struct {
	// mix lists attributes: with room for n towers the expert wants the first n.
	mix []kind.Attribute
	// worth is what each attribute's damage counts for, in percent.
	worth [kind.AttributeCount]int64
}

// Siege sends crowds, which call for Bomb. Classic's danger is the lone boss.
var (
	againstCrowds = doctrine{
		mix: []kind.Attribute{
			kind.Bomb, kind.Power, kind.Wall, kind.Fire, kind.Bomb, kind.Water, kind.Blood, kind.Ball,
			kind.Bomb, kind.Wall, kind.Bomb, kind.Power, kind.Fire, kind.Bomb, kind.Water, kind.Ball,
		},
		worth: [...]int64{
			kind.Plain: 100, kind.Water: 130, kind.Fire: 150, kind.Bomb: 300,
			kind.Ball: 80, kind.Power: 100, kind.Wall: 200, kind.Blood: 200,
		},
	}
	againstBosses = doctrine{
		mix: []kind.Attribute{
			kind.Power, kind.Wall, kind.Fire, kind.Power, kind.Wall, kind.Water, kind.Blood, kind.Power,
			kind.Fire, kind.Wall, kind.Ball, kind.Power, kind.Bomb, kind.Wall,
		},
		worth: [...]int64{
			kind.Plain: 100, kind.Water: 130, kind.Fire: 170, kind.Bomb: 80,
			kind.Ball: 80, kind.Power: 100, kind.Wall: 300, kind.Blood: 200,
		},
	}
)

// priorities sets single shots on bosses, which Ball cannot promote, and the rest on what is near.
var priorities = [kind.AttributeCount]defense.Priority{
	kind.Fire: defense.Strongest, kind.Power: defense.Strongest,
	kind.Wall: defense.Strongest, kind.Ball: defense.Strongest,
}

// posts are the expert's places, best first: before the gate, where enemies bunch.
var posts = [...][2]int{
	{480, 380}, {480, 230}, {480, 530}, {620, 305}, {620, 455}, {350, 290}, {350, 470},
	{620, 155}, {620, 605}, {760, 380}, {760, 230}, {760, 530}, {350, 130}, {350, 630},
}

// A newcomer must promise this many times a veteran's value to replace it:
// more if the mix would suffer.
const (
	spareMargin = 2
	mixMargin   = 12
)

// expert is the expert on the open field: its view of the game for one decision.
type expert struct {
	*doctrine
	g       *defense.Game
	without kind.Attribute
	// short is how many more of each attribute the mix wants; below 0 is a surplus.
	short [kind.AttributeCount]int
}

// decideAsExpert does the free things first, and then spends.
func decideAsExpert(b *Bot, g *defense.Game) defense.Command {
	if g.Rules.HasRoads() {
		return decideAsWarden(b, g)
	}
	x := expert{doctrine: &againstCrowds, g: g, without: b.Without}
	if g.Waves().Number == 0 {
		x.doctrine = &againstBosses
	}
	for i, places := 0, g.TowerLimit(); places > 0; i++ {
		if attribute := x.mix[i%len(x.mix)]; attribute != b.Without {
			x.short[attribute]++
			places--
		}
	}
	for i := range g.Field {
		x.short[g.Field[i].Attribute]--
	}
	for _, consider := range [...]func(*expert) defense.Command{
		(*expert).fillField, (*expert).instruct, (*expert).mergeOntoField, (*expert).replaceWeakest,
		(*expert).tendItems, (*expert).spend,
	} {
		if command := consider(&x); allowed(g, command) {
			return command
		}
	}
	return wait
}

// value is a tower's damage a second, weighted by its attribute.
func (x *expert) value(t *defense.Tower, global *defense.Upgrades) int64 {
	return sim.Mul(x.g.Rules.Stats(t, global).DamagePerSecond(), x.worth[t.Attribute])
}

func (x *expert) valueNow(t *defense.Tower) int64 { return x.value(t, &x.g.Upgrades) }

// banned reports whether the attribute is the one left out of the mix.
func (x *expert) banned(a kind.Attribute) bool { return a != kind.Plain && a == x.without }

// recruit is the bench's best tower for the field, or nil. A Ball can never
// become anything else, so the expert fields only as many as it wants.
func (x *expert) recruit() *defense.Tower {
	unfit := func(t *defense.Tower) bool {
		return x.banned(t.Attribute) || t.Attribute == kind.Ball && x.short[kind.Ball] <= 0
	}
	t := best(x.g.Bench, func(t *defense.Tower) int64 {
		if unfit(t) {
			return -1
		}
		return x.valueNow(t)
	})
	if t == nil || unfit(t) {
		return nil
	}
	return t
}

func (x *expert) fillField() defense.Command {
	if len(x.g.Field) >= x.g.TowerLimit() {
		return wait
	}
	t := x.recruit()
	if t == nil {
		return defense.Summon()
	}
	post := posts[len(x.g.Field)%len(posts)]
	for _, candidate := range posts {
		if x.vacant(defense.At(candidate[0], candidate[1])) {
			post = candidate
			break
		}
	}
	return defense.Place(t.ID, post[0], post[1])
}

func (x *expert) vacant(pos defense.Point) bool {
	for i := range x.g.Field {
		if x.g.Field[i].Pos == pos {
			return false
		}
	}
	return true
}

// instruct has every placed tower spend its Time and aim as its attribute should.
func (x *expert) instruct() defense.Command {
	for i := range x.g.Field {
		switch t := &x.g.Field[i]; {
		case !t.AutoSpend:
			return defense.SetAutoSpend(t.ID, true)
		case t.Priority != priorities[t.Attribute]:
			return defense.SetPriority(t.ID, priorities[t.Attribute])
		}
	}
	return wait
}

// promise is a newcomer's value once it has had a while to earn Time
// in a veteran's place, with the veteran's equipment.
func (x *expert) promise(newcomer defense.Tower, veteran *defense.Tower) int64 {
	newcomer.Equipment = veteran.Equipment
	newcomer.Speed = max(newcomer.Speed, veteran.Speed)
	newcomer.Power = max(newcomer.Power, veteran.Power/2)
	newcomer.Star = max(newcomer.Star, veteran.Star-1)
	return x.valueNow(&newcomer)
}

// replaceWeakest discards a placed tower that the bench can clearly better.
func (x *expert) replaceWeakest() defense.Command {
	newcomer := x.recruit()
	if newcomer == nil || len(x.g.Field) < x.g.TowerLimit() {
		return wait
	}
	for i := range x.g.Field {
		t := &x.g.Field[i]
		margin := int64(mixMargin)
		if x.short[t.Attribute] < 0 || t.Attribute == newcomer.Attribute {
			margin = spareMargin
		}
		if newcomer.Level > t.Level && x.promise(*newcomer, t)/margin > x.valueNow(t) {
			return defense.Discard(t.ID)
		}
	}
	return wait
}

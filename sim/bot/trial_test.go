package bot_test

import (
	"runtime"
	"slices"
	"sync"
	"testing"

	"mergekeep/assets/rules"
	"mergekeep/sim"
	"mergekeep/sim/bot"
	"mergekeep/sim/defense"
)

// entrant is a bot and how it plays season 2.
type entrant struct {
	name  string
	setup defense.Setup
	tweak func(*bot.Bot)
	// handsOffAt, if set, is the tick from which it does nothing.
	handsOffAt sim.Tick
	// toTheEnd plays on after a victory.
	toTheEnd bool
}

// outcome is what the targets ask of one run. Times are in seconds, and shares in percent.
type outcome struct {
	won                   bool
	wonAt, end            float64
	firstKill, firstChest float64
	peak, longestLull     float64
	// These stop at the victory. hurtAt is when the castle first fell under 90%, or 0.
	hurtAt, lowest, largestBlow, topShare float64
}

func seconds(t sim.Tick) float64 { return float64(t) / sim.TicksPerSecond }

func (e entrant) play(r *defense.Rules, seed uint64) outcome {
	const cutOff = 45 * minute
	g, o := defense.New(r, seed), outcome{lowest: 100}
	player, _ := bot.New(e.name, seed)
	if e.tweak != nil {
		e.tweak(player)
	}
	var lastEnemy sim.Tick
	for !g.Over && (!g.Won || e.toTheEnd) && g.Tick < cutOff {
		if command, ok := player.Next(g); ok && (e.handsOffAt == 0 || g.Tick < e.handsOffAt) {
			_ = g.Apply(command) // A bot gives only commands that the game accepts.
		}
		if g.Step(); len(g.Enemies) > 0 {
			lastEnemy = g.Tick
		}
		o.longestLull = max(o.longestLull, seconds(g.Tick-lastEnemy))
		if !o.won {
			o.watchCastle(g)
		}
	}
	o.end, o.peak = seconds(g.Tick), float64(g.Tally.PeakEnemies)
	o.firstKill, o.firstChest = seconds(sim.Tick(orLast(g.Tally.FirstKill))), seconds(sim.Tick(orLast(g.Tally.FirstChest)))
	return o
}

func (o *outcome) watchCastle(g *defense.Game) {
	percent := func(part, whole int64) float64 { return 100 * float64(part) / float64(whole) }
	if g.Castle.LastHit == g.Tick {
		for _, event := range g.Events() {
			if event.Kind == defense.EventCastleHit {
				o.largestBlow = max(o.largestBlow, percent(event.Amount, g.Castle.MaxHP))
			}
		}
		if o.lowest = min(o.lowest, percent(g.Castle.HP, g.Castle.MaxHP)); o.lowest < 90 && o.hurtAt == 0 {
			o.hurtAt = seconds(g.Tick)
		}
	}
	if g.Won || g.Over {
		o.won, o.wonAt = g.Won, seconds(g.Tick)
		for _, t := range slices.Concat(g.Field, g.Bench) {
			o.topShare = max(o.topShare, percent(t.Dealt, g.Tally.Damage))
		}
	}
}

type outcomes []outcome

// trial plays so many seeds on each of some maps, on every core. No two runs share a seed, since they
// would have the same luck.
func (e entrant) trial(t *testing.T, maps []string, firstSeed uint64, seeds int) outcomes {
	t.Helper()
	builtin, err := rules.OfSeason(defense.Siege, 2)
	if err != nil {
		t.Fatal(err)
	}
	all, cores := make(outcomes, len(maps)*seeds), make(chan struct{}, runtime.GOMAXPROCS(0))
	var runs sync.WaitGroup
	for i, name := range maps {
		e.setup.Map = name
		set, err := builtin.On(e.setup)
		if err != nil {
			t.Fatal(err)
		}
		for n := range seeds {
			cores <- struct{}{}
			player := e
			runs.Go(func() {
				all[i*seeds+n] = player.play(set.Defense, firstSeed+uint64(i*seeds+n))
				<-cores
			})
		}
	}
	runs.Wait()
	return all
}

func (all outcomes) those(keep func(outcome) bool) outcomes {
	return slices.DeleteFunc(slices.Clone(all), func(o outcome) bool { return !keep(o) })
}

func (all outcomes) wins() outcomes   { return all.those(func(o outcome) bool { return o.won }) }
func (all outcomes) losses() outcomes { return all.those(func(o outcome) bool { return !o.won }) }

func (all outcomes) percent(keep func(outcome) bool) float64 {
	return 100 * float64(len(all.those(keep))) / float64(len(all))
}

func (all outcomes) winRate() float64 { return all.percent(func(o outcome) bool { return o.won }) }

// sorted gives one figure of each run, lowest first. With no runs it gives a lone 0.
func (all outcomes) sorted(figure func(outcome) float64) []float64 {
	values := make([]float64, max(1, len(all)))
	for i, o := range all {
		values[i] = figure(o)
	}
	slices.Sort(values)
	return values
}

func (all outcomes) median(figure func(outcome) float64) float64 {
	values := all.sorted(figure)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}

func (all outcomes) most(figure func(outcome) float64) float64 { return slices.Max(all.sorted(figure)) }

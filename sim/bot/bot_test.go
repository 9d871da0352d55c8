package bot_test

import (
	"slices"
	"testing"

	"mergekeep/sim"
	"mergekeep/sim/bot"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

func TestSiegeMeetsItsTargets(t *testing.T) {
	const seeds, second = 30, sim.TicksPerSecond
	for _, target := range []struct {
		bot         string
		least, most sim.Tick
		peak        int
	}{{bot.Novice, 6 * minute, 10 * minute, 0}, {bot.Expert, 15 * minute, 25 * minute, 200}} {
		t.Run(target.bot, func(t *testing.T) {
			t.Parallel()
			var survived, firstKill, firstChest, peak []int
			for seed := range uint64(seeds) {
				g, player := start(t, defense.Siege, target.bot, 1+seed)
				if player.Play(g, 40*minute, nil); !g.Over {
					t.Errorf("seed %d passed 40 minutes", g.Seed)
				}
				survived, peak = append(survived, int(g.Tick)), append(peak, g.Tally.PeakEnemies)
				firstKill, firstChest = append(firstKill, orLast(g.Tally.FirstKill)), append(firstChest, orLast(g.Tally.FirstChest))
			}
			medianBetween(t, "survival", survived, int(target.least), int(target.most))
			medianBetween(t, "first kill", firstKill, 0, 10*second)
			medianBetween(t, "first chest", firstChest, 50*second, 90*second)
			medianBetween(t, "peak enemies", peak, target.peak, defense.MaxEnemies)
		})
	}
}

func orLast(tick sim.Tick) int {
	if tick == defense.Never {
		return int(defense.MaxTicks)
	}
	return int(tick)
}

func medianBetween(t *testing.T, what string, values []int, low, high int) {
	t.Helper()
	slices.Sort(values)
	if median := (values[(len(values)-1)/2] + values[len(values)/2]) / 2; median < low || median > high {
		t.Errorf("the median %s is %d, want %d to %d", what, median, low, high)
	}
}

func TestBotsActNoFasterThanPlayers(t *testing.T) {
	for name, perMinute := range map[string]int{bot.Idle: 0, bot.Novice: 30, bot.Expert: 60} {
		g, player := start(t, defense.Siege, name, 1)
		if n := len(record(t, g, player, 5*minute)); n > 5*perMinute || n < 4*perMinute {
			t.Errorf("%s acted %d times in five minutes", name, n)
		}
	}
}

func TestTheExpertUsesTheWholeGame(t *testing.T) {
	g, player := start(t, defense.Siege, bot.Expert, 1)
	seen, fired := map[defense.EventKind]bool{}, map[kind.Attribute]bool{}
	player.Play(g, 15*minute, func(events []defense.Event) {
		for _, e := range events {
			seen[e.Kind] = true
			if e.Kind == defense.EventShot {
				fired[e.Tower.Attribute] = true
			}
		}
	})
	for _, want := range []defense.EventKind{
		defense.EventMerge, defense.EventUpgrade, defense.EventStar, defense.EventEquip, defense.EventItemMerge, defense.EventChestOpened,
	} {
		if !seen[want] {
			t.Errorf("no event of kind %d", want)
		}
	}
	if len(fired) != kind.AttributeCount {
		t.Errorf("only these fired: %v", fired)
	}
}

func TestTheExpertKeepsALeftOutAttributeOffTheField(t *testing.T) {
	for without := kind.Water; without < kind.AttributeCount; without++ {
		g, player := start(t, defense.Siege, bot.Expert, 2)
		player.Without = without
		player.Play(g, 10*minute, func(events []defense.Event) {
			for _, e := range events {
				if e.Kind == defense.EventShot && e.Tower.Attribute == without {
					t.Fatalf("a %v tower fired", without)
				}
			}
		})
	}
}

func TestKeepChestsLeavesThemQueued(t *testing.T) {
	g, player := start(t, defense.Siege, bot.Expert, 1)
	player.KeepChests = true
	if player.Play(g, 200*sim.TicksPerSecond, nil); len(g.Chests) != 2 {
		t.Errorf("%d chests are queued after two waves", len(g.Chests))
	}
}

package bot_test

import (
	"flag"
	"fmt"
	"math"
	"strings"
	"testing"

	"mergekeep/sim/bot"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
)

var fullBalance = flag.Bool("balance", false, "hold season 2's targets on 100 seeds of each map, and not on a quick sample")

var seasonMaps = []string{"meadow", "desert", "snow"}

// scoresheet holds figures against their targets, and keeps them as the rows of a table.
type scoresheet struct {
	t       *testing.T
	names   []string
	figures map[string][]string
}

func (s *scoresheet) between(name string, figure, least, most float64) {
	s.t.Helper()
	if s.figures[name] == nil {
		s.names = append(s.names, name)
	}
	s.figures[name] = append(s.figures[name], fmt.Sprint(math.Round(figure*10)/10))
	if !(figure >= least && figure <= most) {
		s.t.Errorf("%s: %.1f in column %d, want %v to %v", name, figure, len(s.figures[name]), least, most)
	}
}

func newScoresheet(t *testing.T) *scoresheet {
	s := &scoresheet{t: t, figures: map[string][]string{}}
	t.Cleanup(func() {
		for _, name := range s.names {
			t.Logf("| %s | %s |", name, strings.Join(s.figures[name], " | "))
		}
	})
	return s
}

// under makes a bound that the figure must not reach.
func under(bound float64) float64 { return math.Nextafter(bound, 0) }

func expert(tweak func(*bot.Bot)) entrant { return entrant{name: bot.Expert, tweak: tweak} }

// TestSeasonTwoMeetsItsTargets pools a few seeds of the three maps. With -balance and -v it prints the manual's table.
func TestSeasonTwoMeetsItsTargets(t *testing.T) {
	sheet := newScoresheet(t)
	if !*fullBalance {
		holdTargets(sheet, seasonMaps, 12, 5)
		return
	}
	for _, name := range seasonMaps {
		holdTargets(sheet, []string{name}, 100, 100)
	}
}

// holdTargets takes fewer seeds for the targets that are met by a wide margin.
func holdTargets(s *scoresheet, maps []string, seeds, fewerSeeds int) {
	many := func(e entrant) outcomes { return e.trial(s.t, maps, 1, seeds) }
	few := func(e entrant) outcomes { return e.trial(s.t, maps, 1, fewerSeeds) }
	minutes := func(o outcome) float64 { return o.end / 60 }
	forgoing := func(part bot.Ablation) entrant { return expert(func(b *bot.Bot) { b.Forgoes = part }) }

	runs := many(entrant{name: bot.Expert, toTheEnd: true})
	wins := runs.winRate()
	s.between("Expert: wins, %", wins, 70, 95)
	s.between("Expert: earliest victory, minutes", runs.wins().sorted(func(o outcome) float64 { return o.wonAt / 60 })[0], 12, 17)
	s.between("Expert: latest victory, minutes", runs.wins().most(func(o outcome) float64 { return o.wonAt / 60 }), 12, 17)
	s.between("Expert: longest run, minutes", runs.most(minutes), 0, 40)
	s.between("Lost runs: from under 90% health to the end, s", runs.losses().median(func(o outcome) float64 { return o.end - o.hurtAt }), 90, math.Inf(1))
	s.between("Largest blow before the victory, %", runs.most(func(o outcome) float64 { return o.largestBlow }), 0, 25)
	s.between("Wins that fell under half health, %", runs.wins().percent(func(o outcome) bool { return o.lowest < 50 }), 25, 100)
	s.between("Top tower's share of damage, %", runs.median(func(o outcome) float64 { return o.topShare }), 0, under(45))
	s.between("First kill, s", runs.median(func(o outcome) float64 { return o.firstKill }), 0, 10)
	s.between("First chest, s", runs.median(func(o outcome) float64 { return o.firstChest }), 50, 90)
	s.between("Peak enemies", runs.median(func(o outcome) float64 { return o.peak }), 120, defense.MaxEnemies)
	s.between("Longest time with no enemy, s", runs.most(func(o outcome) float64 { return o.longestLull }), 0, 8)

	novice := many(entrant{name: bot.Novice})
	s.between("Novice: lasts, minutes", novice.median(minutes), 6, 10)
	s.between("Novice: wins, %", novice.winRate(), 0, under(10))
	s.between("Masher: wins, %", few(entrant{name: bot.Masher}).winRate(), 0, under(15))
	s.between("Hands off after a minute: lasts, minutes", few(entrant{name: bot.Expert, handsOffAt: minute}).median(minutes), 0, 6)
	for _, part := range []bot.Ablation{bot.Chests, bot.Merges} {
		s.between("Without "+string(part)+": wins, %", few(forgoing(part)).winRate(), 0, under(15))
	}
	s.between("Without placement: wins, %", many(forgoing(bot.Placement)).winRate(), 0, wins/2)
	for _, part := range []bot.Ablation{bot.Choice, bot.Spells, bot.Items} {
		s.between("Without "+string(part)+": wins, %", many(forgoing(part)).winRate(), 0, wins-10)
	}
	for a := kind.Water; a < kind.AttributeCount; a++ {
		s.between("Without "+a.String()+": wins, %", few(expert(func(b *bot.Bot) { b.Without = a })).winRate(), 35, 100)
		s.between("Favouring "+a.String()+": wins, %", few(expert(func(b *bot.Bot) { b.Favor = a })).winRate(), 35, 100)
	}
}

// TestTheExpertWinsLessAtEachRank compares every third rank in the quick sample, since a few seeds
// cannot tell neighbours apart.
func TestTheExpertWinsLessAtEachRank(t *testing.T) {
	const topRank = 10
	sheet, seeds, step := newScoresheet(t), 12, 3
	if *fullBalance {
		seeds, step = 100, 1
	}
	below := 100.0
	for rank := 1; rank <= topRank; rank += step {
		wins := entrant{name: bot.Expert, setup: defense.Setup{Rank: rank}}.trial(t, seasonMaps, 1, seeds).winRate()
		sheet.between("Wins by rank, %", wins, 0, under(below))
		below = wins
	}
	sheet.between("Wins at the top rank, %", below, 5, 35)
}

func TestEveryBannerCanWin(t *testing.T) {
	sheet, seeds := newScoresheet(t), 1
	if *fullBalance {
		seeds = 10
	}
	for attribute := kind.Water; attribute < kind.AttributeCount; attribute++ {
		var pooled outcomes
		for star := 1; star <= loot.MaxCardStar; star++ {
			banner := entrant{name: bot.Expert, setup: defense.Setup{Banner: loot.Card{Attribute: attribute, Star: star}}}
			runs := banner.trial(t, seasonMaps, uint64(1+len(pooled)), seeds)
			if pooled = append(pooled, runs...); *fullBalance {
				sheet.between(attribute.String(), runs.winRate(), 35, 100)
			}
		}
		sheet.between(attribute.String(), pooled.winRate(), 35, 100)
	}
}

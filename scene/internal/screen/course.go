package screen

import (
	"slices"
	"sync"

	"mergekeep/assets/rules"
	"mergekeep/sim/defense"
	"mergekeep/sim/mode"
)

// RunOn is a new run on a course.
func RunOn(course mode.Course, seed uint64) Run {
	run := Run{Mode: course.Mode, Seed: seed, Map: course.Map, Rank: course.Rank}
	if m, _ := mode.Named(course.Mode); m.Season > 1 {
		run.Season = course.SeasonNumber()
	}
	return run
}

// RulesFor gives the rules of a new run, set up for its map, rank and banner. The player's own rules take
// the place of every season of their mode, and start on their first map if they lack the run's.
func (ctx *Context) RulesFor(to Run) (set rules.Set, custom bool, err error) {
	set, custom = ctx.RuleSet(to.Mode)
	if !custom && to.Season != 0 && to.Season != set.Season() {
		if set, err = rules.OfSeason(to.Mode, to.Season); err != nil {
			return rules.Set{}, false, err
		}
	}
	setup := defense.Setup{Map: to.Map, Rank: to.Rank, Banner: to.Banner}
	if to.Daily && set.Defense != nil {
		setup = set.Defense.DailySetup(to.Seed)
	}
	chosen, err := set.On(setup)
	if err != nil && custom {
		return set, true, nil
	}
	return chosen, custom, err
}

// Venue is a course that can be chosen. Its Map is nil if it is played on the open field, or on no field.
type Venue struct {
	Course mode.Course
	Map    *defense.Map
}

func venuesOf(set rules.Set) (venues []Venue) {
	if set.Defense == nil || !set.Defense.HasRoads() {
		return []Venue{{Course: set.Course()}}
	}
	for i := range set.Defense.Maps {
		m := &set.Defense.Maps[i]
		venues = append(venues, Venue{mode.NewCourse(set.Mode(), set.Season(), m.Name, 1), m})
	}
	return venues
}

var officialVenues = sync.OnceValue(func() map[string][]Venue {
	all := map[string][]Venue{}
	for _, m := range mode.All {
		family := mode.Family(m.Name)
		for season := m.Season; season >= m.FirstSeason(); season-- {
			if set, err := rules.OfSeason(m.Name, season); err == nil { // A test holds that built-in rules load.
				all[family] = append(all[family], venuesOf(set)...)
			}
		}
		slices.SortStableFunc(all[family], func(a, b Venue) int { return b.Course.Season - a.Course.Season })
	}
	return all
})

// OfficialVenues lists the ranked courses of a mode's family: each map or variant of its newest season, and then those of the older ones.
func OfficialVenues(modeName string) []Venue { return officialVenues()[mode.Family(modeName)] }

// Venues is OfficialVenues, but the maps of the player's own rules come first, in place of their mode's.
func (ctx *Context) Venues(modeName string) []Venue {
	official := OfficialVenues(modeName)
	for _, v := range official {
		if set, custom := ctx.RuleSet(v.Course.Mode); custom {
			others := slices.DeleteFunc(slices.Clone(official), func(v Venue) bool { return v.Course.Mode == set.Mode() })
			return append(venuesOf(set), others...)
		}
	}
	return official
}

// Choose makes a course the one that the title and the scores offer for its family, until the game closes.
func (ctx *Context) Choose(course mode.Course) {
	if ctx.chosen == nil {
		ctx.chosen = map[string]mode.Course{}
	}
	ctx.chosen[mode.Family(course.Mode)] = course
}

// Chosen gives the place among a mode's venues of the one that was last chosen or played, at whatever
// rank. Before any was, that is the map of the profile's last choice, or else the first.
func (ctx *Context) Chosen(venues []Venue) int {
	last, known := ctx.chosen[mode.Family(venues[0].Course.Mode)]
	if !known {
		last = venues[0].Course
		last.Map = ctx.Profile.LastChoice().Setup().Map
	}
	last.Rank = min(last.Rank, 1)
	return max(slices.IndexFunc(venues, func(v Venue) bool { return v.Course == last }), 0)
}

// ChosenVenue is where a run of a mode would be played now.
func (ctx *Context) ChosenVenue(modeName string) Venue {
	venues := ctx.Venues(modeName)
	return venues[ctx.Chosen(venues)]
}

// HasSetup reports whether a mode's runs begin at the Setup screen, as they do if its rules have maps.
func (ctx *Context) HasSetup(modeName string) bool {
	return modeName == defense.Siege && ctx.Venues(modeName)[0].Map != nil
}

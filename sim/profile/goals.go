package profile

import (
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
)

// deeds is everything that a medal may be judged on.
type deeds struct {
	Facts
	profile           *Profile
	legendary, record bool
}

const (
	fewTowers = 5
	// These two are percent of the castle's health.
	closeCallHurt, scratchHurt = 75, 5
	manyReactions              = 100
	relicCount                 = 48 // in the built-in rules
	quickSprintSeconds         = 120
)

// medals says what each medal asks for. It is earned once its measure reaches its goal.
var medals = [MedalCount]struct {
	name    string
	tier    kind.Tier
	goal    int
	measure func(deeds) int
}{
	FirstBoss:     {"first-boss", kind.Common, 1, func(d deeds) int { return d.Bosses }},
	Merger:        {"merger", kind.Common, 10, func(d deeds) int { return d.TopLevel }},
	RecordBreaker: {"record-breaker", kind.Common, 1, func(d deeds) int { return oneIf(d.record) }},
	Survivor:      {"survivor", kind.Rare, 10, func(d deeds) int { return d.Survived / 60 }},
	Slayer:        {"slayer", kind.Rare, 1000, func(d deeds) int { return d.Kills }},
	Rainbow:       {"rainbow", kind.Rare, kind.AttributeCount - 1, func(d deeds) int { return d.Attributes }},
	AlbumRow:      {"album-row", kind.Epic, loot.MaxCardStar, func(d deeds) int { return d.profile.fullestRow() }},
	GoldenChest:   {"golden-chest", kind.Epic, 1, func(d deeds) int { return oneIf(d.legendary) }},
	Hoarder:       {"hoarder", kind.Epic, 100, func(d deeds) int { return int(d.profile.Opened) }},
	FiveStars:     {"five-stars", kind.Legendary, 5, func(d deeds) int { return d.TopStar }},
	Champion:      {"champion", kind.Legendary, 1, func(d deeds) int { return oneIf(d.Victory) }},
	FullAlbum:     {"full-album", kind.Legendary, AlbumSize, func(d deeds) int { return len(d.profile.Album) }},

	Kindred:        {"kindred", kind.Common, 6, func(d deeds) int { return d.Roads.Kindred }},
	FewAndMighty:   {"few-and-mighty", kind.Epic, 1, func(d deeds) int { return oneIf(d.Roads.Won && d.Roads.MostTowers <= fewTowers) }},
	CloseCall:      {"close-call", kind.Rare, 1, func(d deeds) int { return oneIf(d.Roads.Won && d.Roads.MostHurt >= closeCallHurt) }},
	Unscathed:      {"unscathed", kind.Epic, 1, func(d deeds) int { return oneIf(d.Roads.Won && d.Roads.MostHurt < scratchHurt) }},
	NoMagic:        {"no-magic", kind.Epic, 1, func(d deeds) int { return oneIf(d.Roads.Won && d.Roads.Casts == 0) }},
	Overtime:       {"overtime", kind.Epic, 4, func(d deeds) int { return d.Roads.Overtime }},
	Steamer:        {"steamer", kind.Common, 500, func(d deeds) int { return d.Roads.Reactions[defense.Steam] }},
	Shatterer:      {"shatterer", kind.Common, 250, func(d deeds) int { return d.Roads.Reactions[defense.Shatter] }},
	Firestarter:    {"firestarter", kind.Common, 150, func(d deeds) int { return d.Roads.Reactions[defense.Wildfire] }},
	StoneSkipper:   {"stone-skipper", kind.Common, 5000, func(d deeds) int { return d.Roads.Reactions[defense.Bounce] }},
	Alchemist:      {"alchemist", kind.Rare, defense.ReactionCount - 1, func(d deeds) int { return countReaching(manyReactions, d.Roads.Reactions[:]) }},
	ChainReaction:  {"chain-reaction", kind.Rare, 3, func(d deeds) int { return d.Roads.Chain }},
	MatchedSet:     {"matched-set", kind.Epic, 4, func(d deeds) int { return d.Roads.RelicSet }},
	Antiquarian:    {"antiquarian", kind.Epic, relicCount, func(d deeds) int { return len(d.profile.Met.Relics) }},
	Naturalist:     {"naturalist", kind.Common, defense.SpeciesCount - 1, func(d deeds) int { return len(d.profile.Met.Monsters) }},
	DesertFox:      {"desert-fox", kind.Rare, 1, func(d deeds) int { return d.profile.BestRankOn(Desert) }},
	SnowGuard:      {"snow-guard", kind.Rare, 1, func(d deeds) int { return d.profile.BestRankOn(Snow) }},
	Conqueror:      {"conqueror", kind.Legendary, ThemeCount, func(d deeds) int { return d.profile.mapsMastered() }},
	Veteran:        {"veteran", kind.Rare, 3, func(d deeds) int { return d.profile.RanksCleared }},
	Warlord:        {"warlord", kind.Epic, 6, func(d deeds) int { return d.profile.RanksCleared }},
	Sovereign:      {"sovereign", kind.Legendary, TopRank, func(d deeds) int { return d.profile.RanksCleared }},
	StandardBearer: {"standard-bearer", kind.Epic, kind.AttributeCount - 1, func(d deeds) int { return d.profile.bannerAttributesWon() }},
	Herald:         {"herald", kind.Legendary, AlbumSize, func(d deeds) int { return d.profile.bannersWon() }},
	EarlyBird:      {"early-bird", kind.Common, 1, func(d deeds) int { return d.profile.Daily.Total }},
	Regular:        {"regular", kind.Rare, 7, func(d deeds) int { return d.profile.Daily.Total }},
	ManyMoons:      {"many-moons", kind.Legendary, 60, func(d deeds) int { return d.profile.Daily.Total }},
	Stonecutter:    {"stonecutter", kind.Common, 3, func(d deeds) int { return d.Quarry.Fours }},
	Spinner:        {"spinner", kind.Rare, 5, func(d deeds) int { return d.Quarry.Spins }},
	Landslide:      {"landslide", kind.Rare, 5, func(d deeds) int { return d.Quarry.Combo }},
	Sprinter: {"sprinter", kind.Epic, 1, func(d deeds) int {
		return oneIf(d.Quarry.SprintSeconds > 0 && d.Quarry.SprintSeconds <= quickSprintSeconds)
	}},
}

func oneIf(done bool) int {
	if done {
		return 1
	}
	return 0
}

func countReaching(least int, counts []int) (n int) {
	for _, count := range counts {
		n += oneIf(count >= least)
	}
	return n
}

func (p *Profile) mapsMastered() (n int) {
	for theme := range Theme(ThemeCount) {
		n += oneIf(p.BestRankOn(theme) == TopRank)
	}
	return n
}

func (p *Profile) bannerAttributesWon() int {
	var wins [kind.AttributeCount]int
	for _, win := range p.Wins {
		wins[win.Banner.Attribute] += win.Banner.Star // The plain banner has no stars.
	}
	return countReaching(1, wins[:])
}

func (p *Profile) bannersWon() int {
	var wins [AlbumSize]int
	for _, win := range p.Wins {
		if banner := win.Banner; banner.Star > 0 {
			wins[int(banner.Attribute-1)*loot.MaxCardStar+banner.Star-1]++
		}
	}
	return countReaching(1, wins[:])
}

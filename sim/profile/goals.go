package profile

import (
	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
)

// deeds is everything that a medal may be judged on.
type deeds struct {
	Facts
	profile                  *Profile
	legendary, record, daily bool
}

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
}

func oneIf(done bool) int {
	if done {
		return 1
	}
	return 0
}

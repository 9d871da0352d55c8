package profile

import (
	"fmt"
	"slices"

	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
)

// Medal is an achievement. Its name is stored in players' files.
type Medal uint8

// The medals, lowest tier first.
const (
	FirstBoss     Medal = iota // beat a boss
	Merger                     // make a level 10 tower
	RecordBreaker              // beat your own record
	Survivor                   // last ten minutes in Siege or Classic
	Slayer                     // kill 1,000 enemies in one run
	Rainbow                    // field all seven attributes at once
	AlbumRow                   // collect all four cards of one attribute
	GoldenChest                // open a Legendary chest
	Hoarder                    // open 100 chests
	FiveStars                  // raise a tower to five stars
	Champion                   // win a Siege
	FullAlbum                  // collect all 28 cards
	MedalCount    = iota
)

// deeds is everything that a medal may be judged on.
type deeds struct {
	Facts
	profile           *Profile
	legendary, record bool
}

var medals = [MedalCount]struct {
	name   string
	tier   kind.Tier
	earned func(deeds) bool
}{
	FirstBoss:     {"first-boss", kind.Common, func(d deeds) bool { return d.Bosses > 0 }},
	Merger:        {"merger", kind.Common, func(d deeds) bool { return d.TopLevel >= 10 }},
	RecordBreaker: {"record-breaker", kind.Common, func(d deeds) bool { return d.record }},
	Survivor:      {"survivor", kind.Rare, func(d deeds) bool { return d.Survived >= 10*60 }},
	Slayer:        {"slayer", kind.Rare, func(d deeds) bool { return d.Kills >= 1000 }},
	Rainbow:       {"rainbow", kind.Rare, func(d deeds) bool { return d.Attributes >= kind.AttributeCount-1 }},
	AlbumRow:      {"album-row", kind.Epic, func(d deeds) bool { return d.profile.fullestRow() == loot.MaxCardStar }},
	GoldenChest:   {"golden-chest", kind.Epic, func(d deeds) bool { return d.legendary }},
	Hoarder:       {"hoarder", kind.Epic, func(d deeds) bool { return d.profile.Opened >= 100 }},
	FiveStars:     {"five-stars", kind.Legendary, func(d deeds) bool { return d.TopStar >= 5 }},
	Champion:      {"champion", kind.Legendary, func(d deeds) bool { return d.Victory }},
	FullAlbum:     {"full-album", kind.Legendary, func(d deeds) bool { return len(d.profile.Album) == AlbumSize }},
}

func (m Medal) String() string { return medals[m].name }

// Tier is the tier at which the medal's reveal plays.
func (m Medal) Tier() kind.Tier { return medals[m].tier }

// MarshalText gives the medal's name.
func (m Medal) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a medal's name.
func (m *Medal) UnmarshalText(name []byte) error { return parse(m, MedalCount, "medal", name) }

// HasMedal reports whether a medal has been earned.
func (p *Profile) HasMedal(medal Medal) bool { return slices.Contains(p.Medals, medal) }

// MarkSeen takes a medal out of Unseen. Call it once its reveal has been shown.
func (p *Profile) MarkSeen(medal Medal) {
	p.Unseen = slices.DeleteFunc(p.Unseen, func(m Medal) bool { return m == medal })
}

func (p *Profile) award(d deeds) (earned []Medal) {
	d.profile = p
	for medal := range Medal(MedalCount) {
		if !p.HasMedal(medal) && medals[medal].earned(d) {
			earned = append(earned, medal)
		}
	}
	p.Medals, p.Unseen = append(p.Medals, earned...), append(p.Unseen, earned...)
	return earned
}

func parse[T interface {
	~uint8
	fmt.Stringer
}](into *T, count uint8, what string, name []byte) error {
	for i := range count {
		if T(i).String() == string(name) {
			*into = T(i)
			return nil
		}
	}
	return fmt.Errorf("unknown %s %q", what, name)
}

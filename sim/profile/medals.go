package profile

import (
	"cmp"
	"fmt"
	"slices"

	"mergekeep/sim/kind"
)

// Medal is an achievement. Its name is stored in players' files.
type Medal uint8

// The medals. The first twelve are the first release's, and goals.go says what each of the rest asks for.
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

	Kindred
	FewAndMighty
	CloseCall
	Unscathed
	NoMagic
	Overtime
	Steamer
	Shatterer
	Firestarter
	StoneSkipper
	Alchemist
	ChainReaction
	MatchedSet
	Antiquarian
	Naturalist
	DesertFox
	SnowGuard
	Conqueror
	Veteran
	Warlord
	Sovereign
	StandardBearer
	Herald
	EarlyBird
	Regular
	ManyMoons
	Stonecutter
	Spinner
	Landslide
	Sprinter
	MedalCount = iota
)

// AllMedals lists every medal, lowest tier first.
func AllMedals() []Medal {
	all := make([]Medal, MedalCount)
	for i := range all {
		all[i] = Medal(i)
	}
	slices.SortStableFunc(all, func(a, b Medal) int { return cmp.Compare(a.Tier(), b.Tier()) })
	return all
}

func (m Medal) String() string { return medals[m].name }

// InFirstRelease reports whether the first release can read the medal's name.
func (m Medal) InFirstRelease() bool { return m <= FullAlbum }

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

// Progress is how far the player has come towards a medal, out of its goal. For a medal that one run
// must earn, it is the best of any run. A goal of 1 is a deed that has no steps.
func (p *Profile) Progress(medal Medal) (reached, goal int) {
	row := &medals[medal]
	if p.HasMedal(medal) {
		return row.goal, row.goal
	}
	return min(max(p.bestTowards(medal), row.measure(deeds{profile: p})), row.goal), row.goal
}

// MedalBest is how near one run has come to a medal.
type MedalBest struct {
	Medal   Medal `json:"medal"`
	Reached int   `json:"reached"`
}

func (p *Profile) bestTowards(medal Medal) int {
	for _, best := range p.Bests {
		if best.Medal == medal {
			return best.Reached
		}
	}
	return 0
}

func (p *Profile) forgetBest(medal Medal) {
	p.Bests = slices.DeleteFunc(p.Bests, func(b MedalBest) bool { return b.Medal == medal })
}

func (p *Profile) award(d deeds) (earned []Medal) {
	d.profile = p
	for i := range medals {
		medal, row := Medal(i), &medals[i]
		if p.HasMedal(medal) {
			continue
		}
		if reached := row.measure(d); reached >= row.goal {
			earned = append(earned, medal)
			p.forgetBest(medal)
		} else if reached > p.bestTowards(medal) && reached > row.measure(deeds{profile: p}) {
			p.forgetBest(medal)
			p.Bests = append(p.Bests, MedalBest{medal, reached})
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
	return &UnknownNameError{What: what, Name: string(name)}
}

// UnknownNameError is a medal, theme or skin that this release lacks, and a later one may have.
type UnknownNameError struct{ What, Name string }

func (e *UnknownNameError) Error() string { return fmt.Sprintf("unknown %s %q", e.What, e.Name) }

package profile

import "slices"

// Slot is a thing that can wear a skin.
type Slot uint8

// The slots.
const (
	CastleSlot Slot = iota
	ChestSlot
	PennantSlot
	SlotCount = iota
)

// Skin is a look for the castle, its pennants or the chests. It changes nothing in a run. Its name is
// stored in players' files.
type Skin uint8

// The skins. PlainSkin is free and fits every slot. The rest are by slot, easiest first.
const (
	PlainSkin Skin = iota
	ToadstoolCastle
	OasisCastle
	PagodaCastle
	FrostCastle
	DragonCastle
	GiftChest
	SailorChest
	CakeChest
	ClockworkChest
	MimicChest
	SproutPennant
	CrossPennant
	HeartPennant
	BoltPennant
	EmberPennant
	DropPennant
	MoonPennant
	SunPennant
	StarPennant
	CrownPennant
	GloryPennant
	SkinCount = iota
)

var skins = [SkinCount]struct {
	name  string
	slot  Slot
	price int64
	runs  int
}{
	PlainSkin:       {name: "plain"},
	ToadstoolCastle: {"toadstool", CastleSlot, 1_500, 0},
	OasisCastle:     {"oasis", CastleSlot, 5_000, 0},
	PagodaCastle:    {"pagoda", CastleSlot, 18_000, 0},
	FrostCastle:     {"frost", CastleSlot, 60_000, 0},
	DragonCastle:    {"dragon", CastleSlot, 300_000, 0},
	GiftChest:       {"gift", ChestSlot, 2_500, 0},
	SailorChest:     {"sailor", ChestSlot, 9_000, 0},
	CakeChest:       {"cake", ChestSlot, 35_000, 0},
	ClockworkChest:  {"clockwork", ChestSlot, 120_000, 0},
	MimicChest:      {"mimic", ChestSlot, 240_000, 0},

	SproutPennant: {"sprout", PennantSlot, 0, 1},
	CrossPennant:  {"cross", PennantSlot, 0, 2},
	HeartPennant:  {"heart", PennantSlot, 0, 3},
	BoltPennant:   {"bolt", PennantSlot, 0, 4},
	EmberPennant:  {"ember", PennantSlot, 0, 5},
	DropPennant:   {"drop", PennantSlot, 0, 6},
	MoonPennant:   {"moon", PennantSlot, 0, 7},
	SunPennant:    {"sun", PennantSlot, 0, 8},
	StarPennant:   {"star", PennantSlot, 0, 9},
	CrownPennant:  {"crown", PennantSlot, 0, 10},
	GloryPennant:  {"glory", PennantSlot, 0, 100},
}

func (s Skin) String() string { return skins[s].name }

// Price is what the skin costs in coins.
func (s Skin) Price() int64 { return skins[s].price }

// Runs is how many finished runs earn the skin. It is 0 for one that is bought.
func (s Skin) Runs() int { return skins[s].runs }

// Fits reports whether the skin is one for a slot.
func (s Skin) Fits(slot Slot) bool { return s == PlainSkin || skins[s].slot == slot }

// SkinsFor lists a slot's skins, easiest first.
func SkinsFor(slot Slot) (fitting []Skin) {
	for skin := range Skin(SkinCount) {
		if skin.Fits(slot) {
			fitting = append(fitting, skin)
		}
	}
	return fitting
}

// MarshalText gives the skin's name.
func (s Skin) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a skin's name.
func (s *Skin) UnmarshalText(name []byte) error { return parse(s, SkinCount, "skin", name) }

// Outfit is the skins that are worn. The zero Outfit is the first release's look.
type Outfit struct {
	Castle  Skin `json:"castle,omitzero"`
	Chest   Skin `json:"chest,omitzero"`
	Pennant Skin `json:"pennant,omitzero"`
}

// In gives the skin in a slot.
func (o Outfit) In(slot Slot) Skin { return [SlotCount]Skin{o.Castle, o.Chest, o.Pennant}[slot] }

// With gives the outfit with a skin in one slot.
func (o Outfit) With(slot Slot, skin Skin) Outfit {
	*[SlotCount]*Skin{&o.Castle, &o.Chest, &o.Pennant}[slot] = skin
	return o
}

// Fits reports whether each skin is in a slot that it is for.
func (o Outfit) Fits() bool {
	return o.Castle.Fits(CastleSlot) && o.Chest.Fits(ChestSlot) && o.Pennant.Fits(PennantSlot)
}

// HasSkin reports whether a skin is free, earned or bought.
func (p *Profile) HasSkin(skin Skin) bool {
	if skin.Price() == 0 {
		return p.Runs >= skin.Runs()
	}
	return slices.Contains(p.Skins, skin)
}

// countRun notes one more finished run, and gives the pennant that it earns, or PlainSkin. The castle
// flies the new one, unless the player has chosen another than the latest.
func (p *Profile) countRun() Skin {
	p.Runs++
	latest := PlainSkin
	for _, pennant := range SkinsFor(PennantSlot) {
		if pennant.Runs() == p.Runs {
			if p.Outfit.Pennant == latest {
				p.Outfit.Pennant = pennant
			}
			return pennant
		}
		latest = pennant
	}
	return PlainSkin
}

// Wear puts a skin in its slot, buying it first if need be.
func (p *Profile) Wear(slot Slot, skin Skin) error {
	switch {
	case !skin.Fits(slot):
		return errWrongSlot
	case p.HasSkin(skin):
	case skin.Runs() > 0:
		return errNotEarned
	case p.Coins < skin.Price():
		return errCoins
	default:
		p.Coins -= skin.Price()
		p.Skins = append(p.Skins, skin)
	}
	p.Outfit = p.Outfit.With(slot, skin)
	return nil
}

// Ware is a map or a skin. It is a map unless its Theme is the free Meadow.
type Ware struct {
	Theme Theme
	Skin  Skin
}

// Price is in coins.
func (w Ware) Price() int64 { return w.Theme.Price() + w.Skin.Price() }

// NextWare is the cheapest thing that coins can still buy. It reports false if the player has everything.
func (p *Profile) NextWare() (next Ware, ok bool) {
	consider := func(w Ware, unavailable bool) {
		if !unavailable && (!ok || w.Price() < next.Price()) {
			next, ok = w, true
		}
	}
	for theme := range Theme(ThemeCount) {
		consider(Ware{Theme: theme}, p.HasTheme(theme))
	}
	for skin := range Skin(SkinCount) {
		consider(Ware{Skin: skin}, p.HasSkin(skin) || skin.Runs() > 0)
	}
	return next, ok
}

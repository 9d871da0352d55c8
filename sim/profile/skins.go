package profile

import "slices"

// Slot is a thing that can wear a skin.
type Slot uint8

// The slots.
const (
	CastleSlot Slot = iota
	ChestSlot
	SlotCount = iota
)

// Skin is a look for the castle or for the chests. It changes nothing in a run. Its name is stored in
// players' files.
type Skin uint8

// The skins. PlainSkin is free and fits both slots. The rest are by slot, cheapest first.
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
	SkinCount = iota
)

var skins = [SkinCount]struct {
	name  string
	slot  Slot
	price int64
}{
	PlainSkin:       {name: "plain"},
	ToadstoolCastle: {"toadstool", CastleSlot, 1_500},
	OasisCastle:     {"oasis", CastleSlot, 5_000},
	PagodaCastle:    {"pagoda", CastleSlot, 18_000},
	FrostCastle:     {"frost", CastleSlot, 60_000},
	DragonCastle:    {"dragon", CastleSlot, 200_000},
	GiftChest:       {"gift", ChestSlot, 2_500},
	SailorChest:     {"sailor", ChestSlot, 9_000},
	CakeChest:       {"cake", ChestSlot, 35_000},
	ClockworkChest:  {"clockwork", ChestSlot, 90_000},
	MimicChest:      {"mimic", ChestSlot, 150_000},
}

func (s Skin) String() string { return skins[s].name }

// Price is what the skin costs in coins.
func (s Skin) Price() int64 { return skins[s].price }

// Fits reports whether the skin is one for a slot.
func (s Skin) Fits(slot Slot) bool { return s == PlainSkin || skins[s].slot == slot }

// SkinsFor lists a slot's skins, cheapest first.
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
	Castle Skin `json:"castle,omitzero"`
	Chest  Skin `json:"chest,omitzero"`
}

// In gives the skin in a slot.
func (o Outfit) In(slot Slot) Skin { return [SlotCount]Skin{o.Castle, o.Chest}[slot] }

// With gives the outfit with a skin in one slot.
func (o Outfit) With(slot Slot, skin Skin) Outfit {
	*[SlotCount]*Skin{&o.Castle, &o.Chest}[slot] = skin
	return o
}

// Fits reports whether each skin is in a slot that it is for.
func (o Outfit) Fits() bool { return o.Castle.Fits(CastleSlot) && o.Chest.Fits(ChestSlot) }

// HasSkin reports whether a skin is free or has been bought.
func (p *Profile) HasSkin(skin Skin) bool { return skin == PlainSkin || slices.Contains(p.Skins, skin) }

// Wear puts a skin in its slot, buying it first if need be.
func (p *Profile) Wear(slot Slot, skin Skin) error {
	switch {
	case !skin.Fits(slot):
		return errWrongSlot
	case p.HasSkin(skin):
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
	consider := func(w Ware, owned bool) {
		if !owned && (!ok || w.Price() < next.Price()) {
			next, ok = w, true
		}
	}
	for theme := range Theme(ThemeCount) {
		consider(Ware{Theme: theme}, p.HasTheme(theme))
	}
	for skin := range Skin(SkinCount) {
		consider(Ware{Skin: skin}, p.HasSkin(skin))
	}
	return next, ok
}

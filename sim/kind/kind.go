// Package kind is the vocabulary that rules, rewards, art and sound share:
// attributes, equipment kinds and chest tiers. The numeric values and the
// names are stored in players' files, so neither may change.
package kind

import (
	"fmt"
	"slices"
	"strings"
)

// Attribute is what a tower's shots do beyond plain damage.
type Attribute uint8

// The seven attributes, after Plain, which is the lack of one.
const (
	Plain Attribute = iota
	Water
	Fire
	Bomb
	Ball
	Power
	Wall
	Blood
	AttributeCount = iota
)

// Item is a kind of equipment.
type Item uint8

// The six kinds of equipment.
const (
	Oil Item = iota
	Scope
	Powder
	Weight
	Needle
	Hammer
	ItemCount = iota
)

// Tier is a chest's rarity.
type Tier uint8

// The tiers, lowest first.
const (
	Common Tier = iota
	Rare
	Epic
	Legendary
	TierCount = iota
)

var (
	attributeNames = []string{"none", "water", "fire", "bomb", "ball", "power", "wall", "blood"}
	itemNames      = []string{"oil", "scope", "powder", "weight", "needle", "hammer"}
	tierNames      = []string{"common", "rare", "epic", "legendary"}
)

func (a Attribute) String() string { return attributeNames[a] }
func (i Item) String() string      { return itemNames[i] }
func (t Tier) String() string      { return tierNames[t] }

// MarshalText gives the attribute's name.
func (a Attribute) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// MarshalText gives the item's name.
func (i Item) MarshalText() ([]byte, error) { return []byte(i.String()), nil }

// MarshalText gives the tier's name.
func (t Tier) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads an attribute's name.
func (a *Attribute) UnmarshalText(name []byte) error {
	return parse(a, "attribute", attributeNames, name)
}

// UnmarshalText reads an item's name.
func (i *Item) UnmarshalText(name []byte) error { return parse(i, "item", itemNames, name) }

// UnmarshalText reads a tier's name.
func (t *Tier) UnmarshalText(name []byte) error { return parse(t, "tier", tierNames, name) }

func parse[T ~uint8](into *T, what string, names []string, name []byte) error {
	i := slices.Index(names, string(name))
	if i < 0 {
		return fmt.Errorf("unknown %s %q: use one of %s", what, name, strings.Join(names, ", "))
	}
	*into = T(i)
	return nil
}

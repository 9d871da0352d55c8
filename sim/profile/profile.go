// Package profile is what a player keeps between runs: coins, gems, the Vault,
// the album, medals, records and what has been unlocked. Only a [Choice] goes from
// it into a run. Replays, bots and custom rules pay nothing, so their runs must
// not be reported to it.
package profile

import (
	"errors"
	"fmt"
	"slices"

	"mergekeep/sim/loot"
)

// Profile is stored as JSON. Read its fields freely, and change them only
// through its methods. A method that returns an error has changed nothing.
type Profile struct {
	Balance

	Vault  []loot.Chest `json:"vault"`         // unopened chests, oldest first
	Roller loot.Roller  `json:"roller"`        // deals the chests that gems buy
	Opened int64        `json:"opened"`        // chests ever opened
	Album  []loot.Card  `json:"album"`         // in the order found; each card is a banner
	Dust   int64        `json:"dust,omitzero"` // from duplicate cards; it buys missing ones

	Medals []Medal `json:"medals"` // in the order earned
	Unseen []Medal `json:"unseen"` // medals whose reveal is still to be shown, next first
	// Bests is how near one run has come to each medal that is not earned yet. Read it through Progress.
	Bests []MedalBest `json:"bests,omitzero"`

	Records      []Record `json:"records"`
	HighestLevel int      `json:"highest_level"` // of any tower, ever

	Themes []Theme `json:"themes"`         // bought; each opens the Siege map of its name
	Theme  Theme   `json:"theme"`          // in use where there is no map
	Skins  []Skin  `json:"skins,omitzero"` // bought
	Outfit Outfit  `json:"outfit,omitzero"`

	Runs         int      `json:"runs,omitzero"`          // finished with any pay, in any mode
	RanksCleared int      `json:"ranks_cleared,omitzero"` // read it through OpenRank
	Wins         []Choice `json:"wins,omitzero"`          // the highest rank won with each pair of map and banner
	Choice       Choice   `json:"choice,omitzero"`        // read it through LastChoice
	Daily        Streak   `json:"daily,omitzero"`
	Met          Met      `json:"met,omitzero"`

	Paid Ledger `json:"paid"`
}

// Balance is the player's money. It saturates and is never negative.
type Balance struct {
	Coins int64 `json:"coins"`
	Gems  int64 `json:"gems"`
}

// New gives an empty profile whose Vault deals chests from the seed.
func New(seed uint64) *Profile { return &Profile{Roller: loot.NewRoller(seed)} }

// Clone gives a copy that shares nothing, such as one to save on another goroutine.
func (p *Profile) Clone() *Profile {
	c := *p
	c.Vault, c.Album, c.Records = slices.Clone(p.Vault), slices.Clone(p.Album), slices.Clone(p.Records)
	c.Medals, c.Unseen, c.Themes = slices.Clone(p.Medals), slices.Clone(p.Unseen), slices.Clone(p.Themes)
	c.Bests, c.Wins, c.Met = slices.Clone(p.Bests), slices.Clone(p.Wins), p.Met.clone()
	c.Skins = slices.Clone(p.Skins)
	c.Paid.Runs = slices.Clone(p.Paid.Runs)
	for i := range c.Paid.Runs {
		c.Paid.Runs[i].Ahead = slices.Clone(c.Paid.Runs[i].Ahead)
	}
	return &c
}

// Validate reports the first thing in a loaded profile that play could not have put there.
func (p *Profile) Validate() error {
	switch {
	case min(p.Coins, p.Gems, p.Dust, p.Opened, int64(p.Runs), int64(p.HighestLevel), int64(p.Roller.Dry)) < 0:
		return errors.New("a balance or count is negative")
	case len(p.Vault) > VaultSize:
		return fmt.Errorf("the vault has %d chests and holds only %d", len(p.Vault), VaultSize)
	case slices.ContainsFunc(p.Vault, unfitForVault):
		return errors.New("a chest in the vault is not one that the game deals")
	case slices.ContainsFunc(p.Album, noSuchCard) || hasRepeats(p.Album):
		return errors.New("the album has a card twice, or one that does not exist")
	case hasRepeats(p.Medals) || hasRepeats(p.Unseen) || hasRepeats(p.Themes) || hasRepeats(p.Skins):
		return errors.New("a medal, skin or theme is listed twice")
	case !p.Outfit.Fits() || !p.HasSkin(p.Outfit.Castle) || !p.HasSkin(p.Outfit.Chest) || !p.HasSkin(p.Outfit.Pennant):
		return errors.New("a skin is worn in the wrong place, or is not owned")
	case slices.ContainsFunc(p.Unseen, func(m Medal) bool { return !p.HasMedal(m) }):
		return errors.New("a medal waits to be shown but was not earned")
	case !p.HasTheme(p.Theme):
		return fmt.Errorf("the theme %s is in use but was not bought", p.Theme)
	case p.RanksCleared < 0 || p.RanksCleared > TopRank || slices.ContainsFunc(p.Wins, func(c Choice) bool { return !c.exists() }):
		return errors.New("a win has a rank or a banner that does not exist")
	case !p.CanChoose(p.Choice):
		return errors.New("the chosen map, rank or banner is locked")
	case !p.Daily.sound():
		return errors.New("the daily streak does not add up")
	case !p.Met.sound():
		return errors.New("a relic, monster or reaction is listed twice, or there are too many")
	}
	return p.Paid.validate()
}

func hasRepeats[T comparable](list []T) bool {
	for i, element := range list {
		if slices.Contains(list[:i], element) {
			return true
		}
	}
	return false
}

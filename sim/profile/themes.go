package profile

import "slices"

// Theme is a landscape for the field, and the Siege map that is set in it. Its name is stored in players' files.
type Theme uint8

// The themes, cheapest first.
const (
	Meadow Theme = iota
	Desert
	Snow
	ThemeCount = iota
)

var themes = [ThemeCount]struct {
	name  string
	price int64
}{Meadow: {"meadow", 0}, Desert: {"desert", 600}, Snow: {"snow", 1200}}

func (t Theme) String() string { return themes[t].name }

// Price is what the theme costs in coins.
func (t Theme) Price() int64 { return themes[t].price }

// MarshalText gives the theme's name.
func (t Theme) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads a theme's name.
func (t *Theme) UnmarshalText(name []byte) error { return parse(t, ThemeCount, "theme", name) }

// HasTheme reports whether a theme is free or has been bought.
func (p *Profile) HasTheme(theme Theme) bool {
	return theme.Price() == 0 || slices.Contains(p.Themes, theme)
}

// UseTheme chooses a theme, buying it first if need be.
func (p *Profile) UseTheme(theme Theme) error {
	err := p.BuyTheme(theme)
	if err == nil {
		p.Theme = theme
	}
	return err
}

// BuyTheme spends coins on a theme and its map, unless the player has it.
func (p *Profile) BuyTheme(theme Theme) error {
	switch {
	case p.HasTheme(theme):
		return nil
	case p.Coins < theme.Price():
		return errCoins
	}
	p.Coins -= theme.Price()
	p.Themes = append(p.Themes, theme)
	return nil
}

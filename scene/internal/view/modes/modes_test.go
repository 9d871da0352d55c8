package modes

import (
	"slices"
	"testing"

	"mergekeep/assets/rules"
	"mergekeep/assets/text"
	"mergekeep/scene/internal/view/spectacle"
	"mergekeep/sim/mode"
)

// This test fails until a new mode has been given all that the menus, the theater and films need.
func TestEveryModeCanBeShown(t *testing.T) {
	if !slices.EqualFunc(All, rules.Modes[:], func(m Mode, name string) bool { return m.Name == name }) {
		t.Fatalf("All does not list %v in that order", rules.Modes)
	}
	words, err := text.Load("en")
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range mode.All {
		if Named(m.Name).Name != m.Name {
			t.Errorf("%s has no look", m.Name)
		}
		for _, key := range []string{"menu." + m.Name, "menu." + m.Name + "_about", "album.best_" + m.Name, "reveal." + m.Name} {
			if words[key] == "" {
				t.Errorf("there is no text %s", key)
			}
		}
		set, err := rules.Of(m.Name)
		if err != nil {
			t.Fatal(err)
		}
		switch view := spectacle.Of(set.NewGame(set.NewReplay(1))).NewView(); view.(type) {
		case spectacle.FieldView, spectacle.WholeView:
		default:
			t.Errorf("no screen can draw the %T of %s", view, m.Name)
		}
	}
}

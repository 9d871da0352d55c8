package landscape

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"mergekeep/scene/internal/gfx"
	"mergekeep/sim/profile"
)

// site is a field of 30 by 11 units, or 12 by 17 upright, in the middle of a frame with a margin all round.
func site(theme profile.Theme, portrait bool, margin float32) Site {
	s := Site{Theme: theme, Portrait: portrait, Unit: 10, Field: gfx.R(0, 0, 300, 110), Gate: gfx.V(24, 55)}
	if portrait {
		s.Field, s.Gate = gfx.R(0, 0, 120, 170), gfx.V(60, 157)
	}
	s.Area = s.Field.Inset(-margin)
	return s
}

func TestPropsLeaveTheFightClear(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		theme, portrait := profile.Theme(rapid.IntRange(0, profile.ThemeCount-1).Draw(t, "theme")), rapid.Bool().Draw(t, "portrait")
		p := newPlan(site(theme, portrait, 60), 1)
		start := p.field.At(1, rapid.Float32Range(0, 1).Draw(t, "height"))
		if portrait {
			start = p.field.At(start.Y/p.field.H, 0)
		}
		enemy := start.Lerp(p.gate, rapid.Float32Range(0.1, 1).Draw(t, "walked"))
		props := p.plant()
		if len(props) < 50 {
			t.Fatalf("only %d props", len(props))
		}
		for _, prop := range props {
			if prop.at.Sub(enemy).Len() < 0.3 {
				t.Fatalf("an enemy at %v walks through prop %d", enemy, prop.prop)
			}
			if slices.Contains(p.theme.trees, prop.prop) && p.field.Inset(0.3).Contains(prop.at.Sub(gfx.V(0, prop.size))) {
				t.Fatalf("a tree at %v covers the field", prop.at)
			}
		}
	})
}

func TestAVastFrameHoldsNoMoreThanALargeOne(t *testing.T) {
	large, vast := newPlan(site(profile.Meadow, false, 400), 1).plant(), newPlan(site(profile.Meadow, false, 1e6), 1).plant()
	if len(vast) != len(large) {
		t.Errorf("%d props, against %d", len(vast), len(large))
	}
}

package defense

import (
	"cmp"

	"mergekeep/sim"
	"mergekeep/sim/kind"
)

// MergePreview is what a merge of two towers would do.
type MergePreview struct {
	Refusal Refusal // if not Allowed, the other fields are zero
	// Result has the target's id and place.
	Result Tower
	// LostAttribute is an attribute of either tower that the result lacks, or Plain.
	LostAttribute kind.Attribute
	// BallTakesOver is set when it is Ball that displaces LostAttribute.
	BallTakesOver bool
	// UpgradesLost is set when own upgrades or Time would start again from zero.
	UpgradesLost bool
}

// PreviewMerge tells what dragging one tower onto another would do.
func (g *Game) PreviewMerge(dragged, target ID) MergePreview {
	if refusal := g.Check(Merge(dragged, target)); refusal != Allowed {
		return MergePreview{Refusal: refusal}
	}
	a, b := g.Tower(dragged), g.Tower(target)
	preview := MergePreview{Result: g.merged(a, b), UpgradesLost: g.mergeResets(a) || g.mergeResets(b)}
	for _, had := range [...]kind.Attribute{a.Attribute, b.Attribute} {
		if had != kind.Plain && had != preview.Result.Attribute {
			preview.LostAttribute = had
			preview.BallTakesOver = preview.Result.Attribute == kind.Ball
		}
	}
	return preview
}

func (g *Game) mergeResets(t *Tower) bool {
	return !g.Rules.Towers.MergeKeepsUpgrades && (t.OwnUpgrades() > 0 || t.Time > 0)
}

func (g *Game) checkMerge(dragged, target *Tower) Refusal {
	switch {
	case target == nil:
		return NoSuchTower
	case dragged == target:
		return SameThing
	case dragged.Level != target.Level:
		return LevelsDiffer
	case target.Level >= MaxLevel:
		return AtMaximum
	}
	return g.checkItemRoom(dragged.equipped() + target.equipped())
}

func (g *Game) merged(dragged, target *Tower) Tower {
	t := *target
	t.Level++
	t.Star = max(dragged.Star, target.Star)
	if target.Attribute != kind.Ball {
		t.Attribute = cmp.Or(dragged.Attribute, target.Attribute)
	}
	t.Equipment = [SlotCount]Item{}
	t.Priority = cmp.Or(target.Priority, dragged.Priority)
	t.AutoSpend = dragged.AutoSpend || target.AutoSpend
	t.Dealt, t.Kills = sim.Add(dragged.Dealt, target.Dealt), dragged.Kills+target.Kills
	t.Speed, t.Power, t.Range, t.Time = 0, 0, 0, 0
	if g.Rules.Towers.MergeKeepsUpgrades {
		t.Speed = max(dragged.Speed, target.Speed)
		t.Power = max(dragged.Power, target.Power)
		t.Range = max(dragged.Range, target.Range)
		t.Time = sim.Add(dragged.Time, target.Time)
	}
	return t
}

func (g *Game) merge(draggedID, targetID ID) {
	dragged := g.takeTower(draggedID)
	target := g.Tower(targetID)
	before := target.TowerTag
	g.unequipAll(&dragged)
	g.unequipAll(target)
	*target = g.merged(&dragged, target)
	g.Tally.Merges++
	event := g.emitTower(EventMerge, target)
	event.Was, event.Dragged = before, dragged.TowerTag
}

// safePairings are the merges that spoil no attribute, in the order that
// leaves the fewest towers: twins first, so that plain towers are left for
// the odd ones out.
var safePairings = [...]func(a, b kind.Attribute) bool{
	func(a, b kind.Attribute) bool { return a == b && a != kind.Plain },
	func(a, b kind.Attribute) bool { return (a == kind.Plain) != (b == kind.Plain) },
	func(a, b kind.Attribute) bool { return a == kind.Plain && b == kind.Plain },
}

// nextSafeMerge finds the best pair on the bench at the lowest level that has
// one. Towers that would lose equipment, upgrades or Time are left alone.
func (g *Game) nextSafeMerge() (dragged, target ID, found bool) {
	for level := g.benchLevelAbove(0); level < MaxLevel; level = g.benchLevelAbove(level) {
		// Two of each attribute are enough to find a pair if there is one.
		var candidates [2 * kind.AttributeCount]*Tower
		var count [kind.AttributeCount]int
		n := 0
		for i := range g.Bench {
			t := &g.Bench[i]
			if t.Level == level && count[t.Attribute] < 2 && t.equipped() == 0 && !g.mergeResets(t) {
				candidates[n] = t
				count[t.Attribute]++
				n++
			}
		}
		for _, safe := range safePairings {
			for i, a := range candidates[:n] {
				for _, b := range candidates[i+1 : n] {
					if safe(a.Attribute, b.Attribute) {
						return b.ID, a.ID, true
					}
				}
			}
		}
	}
	return 0, 0, false
}

func (g *Game) benchLevelAbove(level int) int {
	next := MaxLevel
	for i := range g.Bench {
		if l := g.Bench[i].Level; l > level {
			next = min(next, l)
		}
	}
	return next
}

func (g *Game) mergeAll() {
	for dragged, target, found := g.nextSafeMerge(); found; dragged, target, found = g.nextSafeMerge() {
		g.merge(dragged, target)
	}
}

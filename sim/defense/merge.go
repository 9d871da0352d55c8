package defense

import (
	"cmp"
	"slices"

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
	// OffersOther is set when MergeForOther would keep LostAttribute instead.
	OffersOther bool
}

// PreviewMerge tells what dragging one tower onto another would do.
func (g *Game) PreviewMerge(dragged, target ID) MergePreview {
	return g.previewMerge(dragged, target, false)
}

// PreviewMergeForOther tells what MergeForOther would do.
func (g *Game) PreviewMergeForOther(dragged, target ID) MergePreview {
	return g.previewMerge(dragged, target, true)
}

func (g *Game) previewMerge(dragged, target ID, forOther bool) MergePreview {
	if refusal := g.Check(Merge(dragged, target)); refusal != Allowed {
		return MergePreview{Refusal: refusal}
	}
	a, b := g.Tower(dragged), g.Tower(target)
	preview := MergePreview{Result: g.merged(a, b, forOther), UpgradesLost: g.mergeResets(a) || g.mergeResets(b)}
	for _, had := range [...]kind.Attribute{a.Attribute, b.Attribute} {
		if had != kind.Plain && had != preview.Result.Attribute {
			preview.LostAttribute = had
			preview.OffersOther = g.Rules.Towers.PlacedTowerLeads
			preview.BallTakesOver = preview.Result.Attribute == kind.Ball && !preview.OffersOther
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
	case target.SwallowedBy != 0:
		return Swallowed
	case dragged.Level != target.Level:
		return LevelsDiffer
	case target.Level >= g.Rules.TopTowerLevel():
		return AtMaximum
	}
	return g.checkItemRoom(dragged.equipped() + target.equipped())
}

func (g *Game) merged(dragged, target *Tower, forOther bool) Tower {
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
	if g.Rules.Towers.PlacedTowerLeads {
		g.followLeader(&t, dragged, target, forOther)
	}
	return t
}

// followLeader gives a merge's result the attribute, orders and equipment of the placed tower, or of
// the target if both or neither stand. The other's equipment fills the slots that are left.
func (g *Game) followLeader(result, dragged, target *Tower, forOther bool) {
	leader, other := target, dragged
	if dragged.OnField && !target.OnField {
		leader, other = dragged, target
	}
	result.Attribute = cmp.Or(leader.Attribute, other.Attribute)
	if forOther {
		result.Attribute = cmp.Or(other.Attribute, leader.Attribute)
	}
	result.Priority, result.AutoSpend = leader.Priority, leader.AutoSpend
	result.Clock, result.StunUntil = leader.Clock, leader.StunUntil
	filled, open := 0, g.OpenSlots(result)
	for _, wearer := range [...]*Tower{leader, other} {
		for _, item := range wearer.Equipment {
			if item.ID != 0 && filled < open {
				result.Equipment[filled] = item
				filled++
			}
		}
	}
}

func (g *Game) merge(draggedID, targetID ID, forOther bool) {
	dragged := g.takeTower(draggedID)
	target := g.Tower(targetID)
	before, result := target.TowerTag, g.merged(&dragged, target, forOther)
	for _, t := range [...]*Tower{&dragged, target} {
		for slot := range t.Equipment {
			if !slices.Contains(result.Equipment[:], t.Equipment[slot]) {
				g.unequipSlot(t, &t.Equipment[slot])
			}
		}
	}
	*target = result
	g.Tally.Merges++
	event := g.emitTower(EventMerge, target)
	event.Was, event.Dragged = before, dragged.TowerTag
	g.trigger(OnMerge, towerOccasion(target))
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
	for level := g.benchLevelAbove(0); level < g.Rules.TopTowerLevel(); level = g.benchLevelAbove(level) {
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
	return g.nextSafeMergeOntoField()
}

// nextSafeMergeOntoField finds a spare that raises a placed tower and loses no attribute, under
// rules where the placed tower keeps all that it has.
func (g *Game) nextSafeMergeOntoField() (dragged, target ID, found bool) {
	if !g.Rules.Towers.PlacedTowerLeads {
		return 0, 0, false
	}
	for _, safe := range safePairings {
		for i := range g.Bench {
			for j := range g.Field {
				spare, placed := &g.Bench[i], &g.Field[j]
				if spare.Level == placed.Level && safe(spare.Attribute, placed.Attribute) && g.checkMerge(spare, placed) == Allowed {
					return spare.ID, placed.ID, true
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
		g.merge(dragged, target, false)
	}
}

package defense

// Apply carries out a command at the current tick. Its error is a [Refusal],
// and a refused command changes nothing, not even the luck to come.
func (g *Game) Apply(c Command) error {
	g.events = g.events[:0]
	if refusal := g.Check(c); refusal != Allowed {
		return refusal
	}
	switch c.Op {
	case OpSummon:
		g.summon()
	case OpMergeAll:
		g.mergeAll()
	case OpBuy:
		g.buy(c)
	case OpOpenChest:
		g.openChest(c.Index, c.Count)
	case OpPlace:
		pos, _ := g.StandingPlace(c.ID, c.X, c.Y)
		g.place(g.Tower(c.ID), pos)
	case OpReturn:
		g.returnToBench(c.ID)
	case OpMerge:
		g.merge(c.ID, c.Target, c.On)
	case OpDiscard:
		g.discardTower(c.ID)
	case OpSetPriority:
		g.Tower(c.ID).Priority = c.Priority
	case OpSetAutoSpend:
		g.Tower(c.ID).AutoSpend = c.On
	case OpEquip:
		g.equip(g.Tower(c.Target), c.ID, c.Index)
	case OpUnequip:
		item, wearer := g.Item(c.ID)
		g.unequipSlot(wearer, item)
	case OpMergeItems:
		g.mergeItems(c.ID, c.Target)
	case OpDiscardItem:
		g.emit(EventItemDiscard, Point{}).Item = g.takeItem(c.ID)
	case OpCast:
		g.cast(Spell(c.Index), c.X, c.Y)
	}
	g.settleUp()
	return nil
}

// Check tells why Apply would refuse a command, or gives Allowed.
func (g *Game) Check(c Command) Refusal {
	if g.Over {
		return RunOver
	}
	switch c.Op {
	case OpSummon:
		return g.checkSummon()
	case OpMergeAll:
		if _, _, found := g.nextSafeMerge(); !found {
			return NothingToMerge
		}
		return Allowed
	case OpBuy:
		return g.Quote(c).Refusal
	case OpOpenChest:
		return g.checkOpenChest(c.Index, c.Count)
	case OpPlace, OpReturn, OpMerge, OpDiscard, OpSetPriority, OpSetAutoSpend:
		return g.checkTowerCommand(c)
	case OpEquip, OpUnequip, OpMergeItems, OpDiscardItem:
		return g.checkItemCommand(c)
	case OpCast:
		return g.checkCast(c)
	}
	return BadCommand
}

func (g *Game) checkTowerCommand(c Command) Refusal {
	switch t := g.Tower(c.ID); {
	case t == nil:
		return NoSuchTower
	case t.SwallowedBy != 0 && c.Op != OpSetPriority && c.Op != OpSetAutoSpend:
		return Swallowed
	case c.Op == OpPlace:
		return g.checkPlace(t, c.X, c.Y)
	case c.Op == OpReturn:
		return g.checkReturn(t)
	case c.Op == OpMerge:
		return g.checkMerge(t, g.Tower(c.Target))
	case c.Op == OpDiscard:
		return g.checkItemRoom(t.equipped())
	case c.Op == OpSetPriority && c.Priority >= PriorityCount:
		return BadCommand
	}
	return Allowed
}

func (g *Game) checkItemCommand(c Command) Refusal {
	switch item, wearer := g.Item(c.ID); {
	case item == nil:
		return NoSuchItem
	case c.Op == OpEquip:
		return g.checkEquip(g.Tower(c.Target), item, wearer, c.Index)
	case c.Op == OpMergeItems:
		return g.checkItemMerge(item, c.Target)
	case c.Op == OpUnequip && wearer == nil:
		return NotEquipped
	case c.Op == OpUnequip:
		return g.checkItemRoom(1)
	}
	return Allowed
}

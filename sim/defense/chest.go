package defense

import (
	"slices"

	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
)

func (g *Game) dropChest(e *Enemy) {
	if len(g.Chests) >= maxChests {
		return
	}
	queued := QueuedChest{Index: g.Tally.Chests, Pos: e.Pos, Dropped: g.Tick}
	if !g.Rules.trickles() {
		queued.Chest = g.Random.Chests.RollFrom(g.Rules.Pools, g.Rules.Chests, loot.Spoils{
			AtLeast:     g.twist.LeastTier,
			Gold:        g.chestGold(e.Wave),
			SummonLevel: g.Upgrades.SummonLevel,
			ItemValue:   g.Rules.Items.Value,
			NeedleValue: g.Rules.Items.NeedleValue,
		})
		if top := g.Rules.Towers.TopLevel; top > 0 {
			queued.Chest.TowerLevel = min(queued.Chest.TowerLevel, top)
		}
		queued.Offer = g.rollOffer(queued.Chest.Tier)
	} else {
		queued.Chest = g.Random.Chests.Roll(g.Rules.Chests, kind.Common)
	}
	g.Chests = append(g.Chests, queued)
	if g.Tally.Chests++; g.Tally.Chests == 1 {
		g.Tally.FirstChest = g.Tick
	}
	event := g.emitEnemy(EventChestDrop, e)
	event.Index, event.Tier = queued.Index, queued.Chest.Tier
}

func (g *Game) chestGold(wave int) int64 {
	if g.Rules.HasRoads() {
		return g.Rules.Campaign.row(wave).ChestGold
	}
	return g.Rules.Waves.numbered(wave).ChestGold
}

func (g *Game) queuePosition(index int) int {
	return slices.IndexFunc(g.Chests, func(c QueuedChest) bool { return c.Index == index })
}

func (g *Game) checkOpenChest(index, choice int) Refusal {
	i := g.queuePosition(index)
	switch {
	case i < 0:
		return NoSuchChest
	case g.Chests[i].Offer.Count() > 0 && (choice < 0 || choice >= g.Chests[i].Offer.Count()):
		return BadCommand
	case g.Chests[i].Chest.PaysRun() && len(g.Bench) >= MaxBench:
		return BenchFull
	}
	return g.checkItemRoom(g.Chests[i].Chest.ItemCount())
}

func (g *Game) openChest(index, choice int) {
	i := g.queuePosition(index)
	chest, offer := g.Chests[i].Chest, g.Chests[i].Offer
	event := g.emit(EventChestOpened, g.Chests[i].Pos)
	event.Index, event.Tier = index, chest.Tier
	g.Chests = slices.Delete(g.Chests, i, i+1)
	if !chest.PaysRun() {
		return
	}
	g.earn(chest.Coins)
	event.Amount = chest.Coins
	event.Tower = g.addTower(chest.TowerLevel, chest.Card.Star, chest.Card.Attribute).TowerTag
	for _, item := range chest.Items[:chest.ItemCount()] {
		g.addItem(item.Kind, item.Percent)
	}
	if offer.Count() > 0 {
		g.takeRelic(offer[choice])
	}
}

package defense

import (
	"cmp"
	"slices"

	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

const (
	towersTab = iota
	itemsTab
)

func tabID(tab int) ui.ID { return ui.ID{Name: "tab", N: tab} }

type sortOrder int

const (
	byBest sortOrder = iota
	byKind
	byNewest
)

var sortOrders = [...]struct{ icon, key string }{
	byBest: {glyph.Star, "defense.sort_best"}, byKind: {glyph.Bolt, "defense.sort_kind"}, byNewest: {glyph.Clock, "defense.sort_newest"},
}

// bench shows the spare towers and items as cards, under two tabs.
type bench struct {
	shared
	grip      *grip
	selection *selection
	cards     *cards

	tab        int
	order      sortOrder
	discarding bool // a click on a card throws it away
	scroll     ui.Scroll
	sorted     []int // indices into the tab's towers or items
	// places is where the visible cards were drawn in the last frame, so that they can slide.
	places, nextPlaces map[defense.ID]gfx.Vec2
	gainedAt           [2]float64 // when each tab last gained something
}

func (b *bench) show(tab int) {
	if b.tab != tab {
		b.tab, b.scroll = tab, ui.Scroll{}
	}
}

// notice makes a new or changed card pop, and the count on its tab bounce.
func (b *bench) notice(e *defense.Event) {
	id, tab := e.Tower.ID, towersTab
	switch e.Kind {
	case defense.EventItemDrop, defense.EventItemMerge, defense.EventEquip, defense.EventUnequip:
		id, tab = e.Item.ID, itemsTab
	case defense.EventSummon, defense.EventMerge, defense.EventReturn, defense.EventChestOpened, defense.EventStar:
	default:
		return
	}
	b.cards.pop(id)
	b.gainedAt[tab] = b.ctx.Now
}

// sort orders the tab's things.
func (b *bench) sort(g *defense.Game) {
	count, compare := len(g.Bench), func(i, j int) int { return compareTowers(b.order, &g.Bench[i], &g.Bench[j]) }
	if b.tab == itemsTab {
		count, compare = len(g.Items), func(i, j int) int { return compareItems(b.order, &g.Items[i], &g.Items[j]) }
	}
	b.sorted = b.sorted[:0]
	for i := range count {
		b.sorted = append(b.sorted, count-1-i)
	}
	if b.order != byNewest {
		slices.SortFunc(b.sorted, compare)
	}
}

func compareTowers(order sortOrder, a, b *defense.Tower) int {
	level, attribute := cmp.Compare(b.Level, a.Level), cmp.Compare(b.Attribute, a.Attribute)
	if order == byKind {
		level, attribute = attribute, level
	}
	return cmp.Or(level, attribute, cmp.Compare(b.Star, a.Star), cmp.Compare(a.ID, b.ID))
}

func compareItems(order sortOrder, a, b *defense.Item) int {
	percent, itemKind := cmp.Compare(b.Percent, a.Percent), cmp.Compare(a.Kind, b.Kind)
	if order == byKind {
		percent, itemKind = itemKind, percent
	}
	return cmp.Or(percent, itemKind, cmp.Compare(a.ID, b.ID))
}

func (b *bench) draw() {
	var keys [2]gfx.Key // the tab that is not showing has the key
	keys[1-b.tab] = b.ctx.Key(screen.KeyBench)
	b.drawTab(towersTab, len(b.game.Bench), "defense.towers_tip", keys[towersTab])
	b.drawTab(itemsTab, len(b.game.Items), "defense.items_tip", keys[itemsTab])
	b.drawShelf()
}

func (b *bench) drawTab(tab, count int, tipKey string, key gfx.Key) {
	c, id, area := b.ctx, tabID(tab), b.layout.tabs[tab]
	button := ui.Button{Color: screen.Slate, Key: key, Tip: c.T(tipKey), Face: func(face gfx.Rect) {
		icon := face.Inset(3)
		if !c.Portrait() { // clear of the key's chip
			icon = icon.Inset(4).Move(gfx.V(-6, 7))
		}
		icon.W = min(icon.W, icon.H)
		if tab == towersTab {
			art.TowerIcon(c.Canvas, art.Tower{Attribute: kind.Water, Level: 1, Star: 1}, icon)
		} else {
			art.ItemIcon(c.Canvas, kind.Powder, icon.Inset(3))
		}
		at := face.At(1, 1).Add(gfx.V(-5, -17))
		c.PushScale(at, 1+0.4*fx.Wobble(c.Since(b.gainedAt[tab])/popSeconds, 1.5), 1)
		c.Text(paint.Short(int64(count)), at, paint.TextStyle{Size: 28, Align: paint.Right})
		c.Pop()
	}}
	if b.tab == tab {
		button.Color = ui.Amber
	}
	// Holding something over a tab opens it, so that an item can be dropped on a benched tower.
	if c.Button(id, area, button) || b.grip.dragging() && c.Hot() == id {
		b.show(tab)
	}
}

func (b *bench) drawTools() {
	c, l := b.ctx, b.layout
	order := sortOrders[b.order]
	if c.Button(ui.Named("sort"), l.sort, ui.Button{Label: order.icon + glyph.Down, Size: 28, Color: screen.Slate, Tip: c.T(order.key)}) {
		b.order, b.scroll.Goal = (b.order+1)%sortOrder(len(sortOrders)), 0
	}
	bin := ui.Button{Label: glyph.Bin, Size: 40, Color: screen.Slate, Tip: c.T("defense.bin_tip")}
	if b.discarding || b.grip.dragging() {
		bin.Color = ui.Red
	}
	if b.selection.towerID == 0 {
		bin.Key = b.run.key(screen.KeyDiscard)
	}
	if c.Button(binID, l.bin, bin) {
		if b.discarding = !b.discarding; b.discarding {
			b.run.Warn(c.T("defense.discarding"))
		}
	}
}

// firstTowerID is the bench's first tower, or the tab that shows the towers.
func (b *bench) firstTowerID() ui.ID {
	if b.tab == towersTab && len(b.sorted) > 0 && b.sorted[0] < len(b.game.Bench) {
		return towerID(b.game.Bench[b.sorted[0]].ID)
	}
	return tabID(towersTab)
}

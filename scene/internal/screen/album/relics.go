package album

import (
	relicmodel "mergekeep/assets/model/relic"
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/lore"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
	"mergekeep/sim/profile"
)

type relicEntry struct{ *defense.Relic }

func relicShelves(p *profile.Profile, portrait bool) ([]shelf, thing) {
	var all []relicEntry
	for i := range siege().Relics {
		all = append(all, relicEntry{&siege().Relics[i]})
	}
	shelves := tierShelves(all, func(r relicEntry) kind.Tier { return r.Rarity }, either(portrait, 4, 7), either[float32](portrait, 158, 140))
	return shelves, latestFound(shelves, p.Met.Relics)
}

func (r relicEntry) id() ui.ID { return ui.Named(r.ID) }

func (r relicEntry) found(p *profile.Profile) bool { return p.HasMetRelic(r.ID) }

// banner gives the banner that starts with the relic, if one does.
func (r relicEntry) banner() (b banner, has bool) {
	b = banner(loot.Card{Attribute: r.Attribute, Star: int(r.Rarity) + 1})
	return b, r.Attribute != kind.Plain && b.relic() == r.Relic
}

func (r relicEntry) drawTile(ctx *screen.Context, area gfx.Rect) {
	found := r.found(ctx.Profile)
	inside := drawNiche(ctx, area, r.Rarity, found)
	art.TintedRelicIcon(ctx.Canvas, r.ID, inside.Inset(9), gfx.White, silhouette(ctx.Canvas, found))
	if found {
		ctx.Tooltip(r.id(), area, lore.Relic(ctx.Canvas, r.Relic).Name)
	} else {
		drawQuestion(ctx, inside.Center(), 40)
	}
}

func (r relicEntry) exhibit(p *profile.Profile) exhibit {
	return exhibit{mesh: relicmodel.Mesh(r.ID), floats: true, hidden: !r.found(p)}
}

func (r relicEntry) caption(ctx *screen.Context) caption {
	words := caption{name: unknown, tag: ctx.TierName(r.Rarity), tier: r.Rarity}
	words.notes[0] = note{heading: ctx.T("album.unmet"), text: ctx.T("album.relic_hint"), symbol: glyph.Lock}
	if r.found(ctx.Profile) {
		entry := lore.Relic(ctx.Canvas, r.Relic)
		words.name, words.notes[0] = entry.Name, note{heading: ctx.T("album.effect"), text: entry.Text, symbol: glyph.Bolt}
	}
	if b, has := r.banner(); has {
		name := attributeName(ctx, r.Attribute)
		words.notes[1] = note{heading: ctx.T("album.relic_for", name), text: ctx.T("album.relic_banner", b.Star, name), towers: [2]kind.Attribute{r.Attribute}}
	}
	return words
}

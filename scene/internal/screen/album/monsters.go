package album

import (
	"mergekeep/assets/model"
	"mergekeep/assets/model/monster"
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/toon"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/field"
	"mergekeep/scene/internal/view/lore"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
	"mergekeep/sim/profile"
)

type species defense.Species

func monsterShelves(p *profile.Profile, portrait bool) ([]shelf, thing) {
	shelves := []shelf{
		{title: "album.horde", tier: kind.Rare, columns: either(portrait, 3, 5), height: either[float32](portrait, 240, 210)},
		{title: "album.bosses", tier: kind.Epic, columns: either(portrait, 2, 4), height: either[float32](portrait, 320, 270)},
	}
	for s := species(defense.Snaggle); s < defense.SpeciesCount; s++ {
		on := &shelves[either(s.boss(), 1, 0)]
		on.things = append(on.things, s)
	}
	return shelves, latestFound(shelves, p.Met.Monsters)
}

func (s species) id() ui.ID { return ui.Named(defense.Species(s).String()) }

func (s species) found(p *profile.Profile) bool { return p.HasMetMonster(defense.Species(s)) }

func (s species) boss() bool { return defense.Species(s) >= defense.Croak }

func (s species) tier() kind.Tier { return either(s.boss(), kind.Epic, kind.Rare) }

func (s species) name(ctx *screen.Context) string {
	return either(s.found(ctx.Profile), lore.SpeciesName(ctx.Canvas, defense.Species(s)), unknown)
}

func (s species) looks() art.Monster {
	return field.MonsterOf(defense.EnemyTag{Species: defense.Species(s)})
}

func (s species) mesh() model.Mesh {
	const midStride = 2.0 / 3
	looks := s.looks()
	return looks.Species.Build(monster.Pose{Phase: midStride, Outfit: looks.Outfit}, monster.Rank{Star: 1})
}

func (s species) drawIcon(c *paint.Canvas, area gfx.Rect, found bool) {
	unit := min(area.W, area.H) / s.looks().Species.Traits().Height
	drawFigure(c, c.Bake(toon.Key{Name: "album monster", Variant: [3]int16{int16(s)}}, unit, func(key toon.Key) toon.Figure {
		return toon.Figure{Mesh: species(key.Variant[0]).mesh(), Yaw: -24, Pitch: 12, Line: 0.03, Rim: paint.Cream.Fade(0.3)}
	}), area, found)
}

func (s species) drawTile(ctx *screen.Context, area gfx.Rect) {
	found := s.found(ctx.Profile)
	picture := drawNamedNiche(ctx, area, s.tier(), found, s.name(ctx))
	ctx.Shadow(picture.At(0.5, 0.92), picture.W*0.42, picture.W*0.09, ctx.Ink().Fade(0.35))
	s.drawIcon(ctx.Canvas, picture, found)
}

func (s species) exhibit(p *profile.Profile) exhibit {
	return exhibit{mesh: s.mesh(), floats: siege().Monsters.Of(defense.Species(s)).Flies, breathes: true, hidden: !s.found(p)}
}

func (s species) caption(ctx *screen.Context) caption {
	words := caption{name: s.name(ctx), tier: s.tier(), tag: either(s.boss(), ctx.T("album.boss"), "")}
	if !s.found(ctx.Profile) {
		words.notes[0] = note{heading: ctx.T("album.unmet"), text: ctx.T(either(s.boss(), "album.boss_hint", "album.monster_hint")), symbol: glyph.Lock}
		return words
	}
	trait, phase := lore.Trait(ctx.Canvas, siege(), defense.Species(s)), lore.Phase(ctx.Canvas, siege(), defense.Species(s))
	words.notes = [3]note{
		{heading: trait.Name, text: trait.Text, symbol: glyph.Skull},
		{heading: phase.Name, text: phase.Text, symbol: glyph.Warning},
		{heading: ctx.T("album.answer"), text: trait.Answer, towers: trait.Attributes, symbol: glyph.Target},
	}
	return words
}

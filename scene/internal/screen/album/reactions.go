package album

import (
	"mergekeep/assets/model"
	reactionmodel "mergekeep/assets/model/reaction"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/toon"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/lore"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
	"mergekeep/sim/profile"
)

type reaction defense.Reaction

func reactionShelves(p *profile.Profile, _ bool) ([]shelf, thing) {
	shelves := []shelf{{columns: 2, height: 380}}
	for r := reaction(defense.Steam); r < defense.ReactionCount; r++ {
		shelves[0].things = append(shelves[0].things, r)
	}
	return shelves, latestFound(shelves, p.Met.Reactions)
}

func (r reaction) id() ui.ID { return ui.Named(defense.Reaction(r).String()) }

func (r reaction) found(p *profile.Profile) bool { return p.HasMetReaction(defense.Reaction(r)) }

func (r reaction) mesh() model.Mesh { return reactionmodel.Mesh(defense.Reaction(r).String()) }

func (r reaction) exhibit(p *profile.Profile) exhibit {
	return exhibit{mesh: r.mesh(), breathes: true, hidden: !r.found(p)}
}

func (r reaction) drawIcon(c *paint.Canvas, area gfx.Rect, found bool) {
	const span = 2.1 // model units
	drawFigure(c, c.Bake(toon.Key{Name: "reaction", Variant: [3]int16{int16(r)}}, min(area.W, area.H)/span, func(key toon.Key) toon.Figure {
		return toon.Figure{Mesh: reaction(key.Variant[0]).mesh(), Yaw: -8, Pitch: stagePitch, Line: 0.04}
	}), area, found)
}

// drawTile shows the two towers even before they have reacted, as an invitation to try them together.
func (r reaction) drawTile(ctx *screen.Context, area gfx.Rect) {
	const side = 104
	found, entry := r.found(ctx.Profile), lore.Reaction(ctx.Canvas, siege(), defense.Reaction(r))
	picture := drawNamedNiche(ctx, area, kind.Epic, found, either(found, entry.Name, unknown)).Inset(6)
	var recipe gfx.Rect
	step := gfx.V(side*0.82, 0)
	if picture.W > picture.H {
		recipe, step = ui.CutLeft(&picture, side+20, 8), gfx.V(0, step.X)
	} else {
		recipe = ui.CutBottom(&picture, side, 8)
	}
	drawAttribute(ctx, entry.Attributes[0], gfx.Centered(recipe.Center().Sub(step), side, side))
	drawAttribute(ctx, entry.Attributes[1], gfx.Centered(recipe.Center().Add(step), side, side))
	ctx.Text("+", recipe.Center(), paint.TextStyle{Size: 72, Color: paint.Cream, Lower: paint.Gold, Align: paint.Center})
	if r.drawIcon(ctx.Canvas, picture, found); !found {
		drawQuestion(ctx, picture.At(0.5, 0.6), 80)
	}
}

func (r reaction) caption(ctx *screen.Context) caption {
	entry := lore.Reaction(ctx.Canvas, siege(), defense.Reaction(r))
	hit, mark := attributeName(ctx, entry.Attributes[0]), attributeName(ctx, entry.Attributes[1])
	words := caption{name: unknown, tier: kind.Epic}
	words.notes[1] = note{heading: paint.Format("%s + %s", hit, mark), text: ctx.T("album.reaction_hint"), towers: entry.Attributes}
	if r.found(ctx.Profile) {
		words.name, words.notes[0] = entry.Name, note{heading: ctx.T("album.effect"), text: entry.Text, symbol: glyph.Bolt}
	}
	return words
}

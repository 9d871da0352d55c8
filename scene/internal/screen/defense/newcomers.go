package defense

import (
	"slices"

	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/lore"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

var newcomerID = ui.Named("newcomer")

// newcomerSeconds is how long a card stays while the battle runs. A faster game halves it at most, so that it can still be read.
const newcomerSeconds = 11

// newcomers introduces each species the first time that it comes, one card at a time, without stopping the battle.
type newcomers struct {
	shared
	grip      *grip
	selection *selection
	spells    *spells

	waiting []defense.Species // newest first, and that one is on show
	age     float32           // seconds since its turn came
	read    float32           // seconds of newcomerSeconds used up
}

func (n *newcomers) notice(e *defense.Event) {
	if e.Kind == defense.EventNewSpecies {
		n.waiting, n.age, n.read = slices.Insert(n.waiting, 0, e.Enemy.Species), 0, 0
	}
}

// dismiss goes on to the newest species whose card was interrupted, unless none of it is left on the field.
func (n *newcomers) dismiss() {
	n.age, n.read = 0, 0
	n.waiting = slices.DeleteFunc(n.waiting[1:], func(species defense.Species) bool {
		return !slices.ContainsFunc(n.game.Enemies, func(e defense.Enemy) bool { return e.Species == species })
	})
}

func (n *newcomers) draw() {
	const entrance, fade = 0.35, 0.4
	// The first card waits for the first tower, so that a run opens with one thing to do.
	if len(n.waiting) == 0 || len(n.game.Field) == 0 && n.game.Tally.Kills == 0 || n.selection.towerID != 0 {
		return
	}
	c, species := n.ctx, n.waiting[0]
	busy := n.grip.dragging() || n.spells.aiming // the card must not be in the way
	step := min(c.Delta, screen.LongestFrame)
	n.age += step
	if !n.run.Paused && c.Hot() != newcomerID && !busy {
		n.read += step * float32(min(speeds[n.run.speed], 2))
	}
	trait := lore.Trait(c.Canvas, n.game.Rules, species)
	card := n.place(trait)
	arrived, alpha := fx.Span(n.age, 0, entrance), 1-fx.Span(n.read, newcomerSeconds-fade, newcomerSeconds)
	if busy {
		alpha *= 0.25
	}
	c.Push(gfx.Place(gfx.V(-90*c.Motion()*(1-fx.Back(arrived)), 0), 0, 1, 1), alpha*fx.Out(arrived))
	n.drawCard(species, trait, card)
	c.Pop()
	clicked := !busy && c.Region(newcomerID, card).Clicked
	if clicked || n.read >= newcomerSeconds {
		n.dismiss()
	}
}

const newcomerPadding, newcomerPortrait, newcomerTitle, newcomerText = 12, 96, 36, 24

// place puts the card over the castle, far from where the monster walks in.
func (n *newcomers) place(trait lore.Entry) gfx.Rect {
	const bossBar, bossBarHeight = 720, 72 // the room to leave for the boss's bar
	c, stage := n.ctx, n.layout.stage
	card := gfx.R(0, stage.Y-4, min(max((stage.W-bossBar)/2, 560), 720), 0)
	if c.Portrait() {
		card.W = stage.W - 2*margin
	}
	width := card.W - 3*newcomerPadding - newcomerPortrait
	words := newcomerTitle + c.ParagraphHeight(trait.Text, width, newcomerText) + c.ParagraphHeight(trait.Answer, width, newcomerText)
	card.X, card.H = margin, max(words, newcomerPortrait)+2*newcomerPadding
	if c.Portrait() {
		card.Y = stage.Y + stage.H - card.H - gap
		if len(n.game.Bosses) > 0 {
			card.Y -= bossBarHeight
		}
	} else if len(n.game.Relics) > 0 {
		card.Y += relicPitch + 10
	}
	return card
}

func (n *newcomers) drawCard(species defense.Species, trait lore.Entry, card gfx.Rect) {
	c := n.ctx
	c.Box(card, paint.BoxStyle{Top: paint.Panel, Bottom: paint.PanelDeep, Radius: 22, Line: 4.5, LineColor: paint.Gold})
	area := card.Inset(newcomerPadding)
	drawSpeciesPortrait(c, n.game.Rules, species, gfx.Centered(ui.CutLeft(&area, newcomerPortrait, newcomerPadding).Center(), newcomerPortrait, newcomerPortrait))
	title := ui.CutTop(&area, newcomerTitle, 0)
	for _, attribute := range slices.Backward(trait.Attributes[:]) {
		if attribute != kind.Plain {
			drawTowerPortrait(c, defense.TowerTag{Attribute: attribute, Level: 1, Star: 1}, gfx.Centered(ui.CutRight(&title, 58, 2).Center(), 58, 58).Move(gfx.V(0, -12)))
		}
	}
	c.Text(n.words.speciesTitle(species), title.At(0, 0.42), paint.TextStyle{Size: 30, Color: paint.Cream, Lower: paint.Gold, MaxWidth: title.W})
	area.Y += c.Paragraph(trait.Text, area, paint.TextStyle{Size: newcomerText, Color: paint.Cream, Bare: true})
	c.Paragraph(trait.Answer, area, paint.TextStyle{Size: newcomerText, Color: paint.Gain, Bare: true})
}

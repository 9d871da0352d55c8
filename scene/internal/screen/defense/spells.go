package defense

import (
	"mergekeep/assets/synth"
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/field"
	"mergekeep/scene/internal/view/lore"
	"mergekeep/sim"
	"mergekeep/sim/defense"
)

var aimID = ui.Named("aim")

func spellID(spell defense.Spell) ui.ID { return ui.ID{Name: "spell", N: int(spell)} }

var spellButtons = [defense.SpellCount]struct {
	action screen.Action
	color  gfx.Color
}{
	defense.Barrage: {screen.KeyBarrage, gfx.Hex(0xFF7A3C)},
	defense.Frost:   {screen.KeyFrost, gfx.Hex(0x3FC8F0)},
	defense.Repair:  {screen.KeyRepair, gfx.Hex(0x3FCB8A)},
}

// spells is the three spell buttons, and the aiming of the two that land on the field.
type spells struct {
	shared
	selection *selection
	grip      *grip

	aiming bool
	chosen defense.Spell // while aiming
	// A spell that has recharged chimes, and its button jumps.
	recharging [defense.SpellCount]bool
	readyAt    [defense.SpellCount]float64
}

func (s *spells) cancel() { s.aiming = false }

// cast is the command that would cast a spell at the cursor.
func (s *spells) cast(spell defense.Spell) defense.Command {
	x, y := s.layout.field.ToField(s.ctx.Cursor)
	return defense.Cast(spell, x, y)
}

// onTarget reports whether a spell is being aimed, with the cursor over the field.
func (s *spells) onTarget() bool { return s.aiming && s.layout.stage.Contains(s.ctx.Cursor) }

// mark is the circle that the field shows under the cursor.
func (s *spells) mark() field.Aim {
	if !s.onTarget() {
		return field.Aim{}
	}
	cast := s.cast(s.chosen)
	return field.Aim{Spell: s.chosen, At: defense.At(cast.X, cast.Y), Radius: s.game.Rules.Spells.Radius(s.chosen)}
}

// takeAim lays a region over the field and its towers while a spell is aimed, and casts at a press on it.
func (s *spells) takeAim() {
	c := s.ctx
	if c.Input.Right.Pressed || s.selection.towerID != 0 || s.grip.dragging() {
		s.cancel()
	}
	if s.aiming && c.Region(aimID, s.layout.stage).Pressed {
		s.release()
	}
}

func (s *spells) release() {
	s.run.send(s.cast(s.chosen))
	s.cancel()
}

// choose casts a spell that needs no aim, and else begins to aim it. Choosing it again casts it at the cursor.
func (s *spells) choose(spell defense.Spell) {
	switch again := s.aiming && s.chosen == spell; {
	case s.game.Rules.Spells.Radius(spell) == 0:
		s.run.send(s.cast(spell))
	case again && s.onTarget():
		s.release()
	case again:
		s.cancel()
	default:
		s.aiming, s.chosen, s.selection.towerID = true, spell, 0
	}
}

func (s *spells) drawButtons() {
	for spell := range defense.Spell(defense.SpellCount) {
		if s.game.Rules.Spells.Cooldown(spell) > 0 {
			s.watchRecharge(spell)
			s.drawButton(spell, s.layout.spells[spell])
		}
	}
}

func (s *spells) watchRecharge(spell defense.Spell) {
	was := s.recharging[spell]
	if s.recharging[spell] = s.game.Spells.Recharge[spell] > 0; was && !s.recharging[spell] {
		s.readyAt[spell] = s.ctx.Now
		s.ctx.Play(synth.Cue{Sound: synth.SpellReady, Step: int(spell)})
	}
}

func (s *spells) drawButton(spell defense.Spell, area gfx.Rect) {
	c, g, id := s.ctx, s.game, spellID(spell)
	words, refusal := lore.Spell(c.Canvas, g.Rules, spell), g.Check(s.cast(spell))
	button := ui.Button{Color: spellButtons[spell].color, Key: s.run.key(spellButtons[spell].action), Face: func(face gfx.Rect) {
		s.drawFace(spell, words.Name, face, refusal == defense.Allowed)
	}}
	button.Tip = tip(c, id, func() string {
		return words.Name + "\n" + words.Text + "\n" + c.T("siege.cooldown", g.Rules.Spells.Cooldown(spell).Seconds())
	})
	if s.aiming && s.chosen == spell {
		button.Color = ui.Amber
	}
	// A spell can also be dragged from its button onto the field.
	switch touch := c.Region(id, area); {
	case touch.Dragged && refusal == defense.Allowed && g.Rules.Spells.Radius(spell) > 0 && !touch.Hovered:
		s.aiming, s.chosen, s.selection.towerID = true, spell, 0
	case touch.Dropped && s.onTarget():
		s.release()
	}
	if s.run.refusableButton(id, area, button, refusal) {
		s.choose(spell)
	}
}

func (s *spells) drawFace(spell defense.Spell, name string, face gfx.Rect, ready bool) {
	const jumpSeconds = 0.6
	c, left := s.ctx, s.game.Spells.Recharge[spell]
	label, tint := name, gfx.White
	if !ready {
		tint = paint.Lavender.Mix(c.Ink(), 0.35)
	}
	if left > 0 {
		label = c.T("siege.seconds", (left + sim.TicksPerSecond - 1).Seconds())
		gauge := face.Inset(3)
		ui.CutTop(&gauge, gauge.H*min(float32(left)/float32(s.game.Rules.Spells.Cooldown(spell)), 1), 0)
		c.Box(gauge, paint.BoxStyle{Top: spellButtons[spell].color.Fade(0.45), Radius: 14})
	}
	c.Captioned(face, label, func(icon gfx.Rect) {
		var jump float32
		if at := s.readyAt[spell]; at > 0 {
			jump = fx.Arch(fx.Clamp(c.Since(at) / jumpSeconds))
		}
		if ready {
			c.Glow(icon.Center(), icon.W*0.6, icon.H*0.6, paint.Cream.Fade(0.45+0.3*jump))
		}
		c.PushScale(icon.Center(), 1+0.3*jump*c.Motion(), 1)
		art.SpellIcon(c.Canvas, spell, icon, tint)
		c.Pop()
	})
}

// drawCursor says how to cast, and counts the monsters that the spell would catch.
func (s *spells) drawCursor() {
	if !s.aiming {
		return
	}
	c := s.ctx
	drawCaption(c, s.layout.captionY, c.T("siege.aim", lore.Spell(c.Canvas, s.game.Rules, s.chosen).Name), spellButtons[s.chosen].color)
	aim, caught := s.mark(), 0
	for i := range s.game.Enemies {
		if e := &s.game.Enemies[i]; aim.Radius > 0 && e.Pos.Within(aim.Radius, aim.At) && (!e.Faded || s.chosen == defense.Frost) {
			caught++
		}
	}
	if caught > 0 {
		c.Notch(c.Cursor.Add(gfx.V(0, -46)), paint.Format("%s %d", glyph.Skull, caught), spellButtons[s.chosen].color)
	}
}

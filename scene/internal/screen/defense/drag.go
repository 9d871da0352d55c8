package defense

import (
	"mergekeep/assets/synth"
	"mergekeep/scene/internal/gfx"
	"mergekeep/sim/defense"
)

// drag turns clicks, drags and drops of towers and items into commands.
type drag struct {
	shared
	grip      *grip
	selection *selection
	bench     *bench
}

// handleMouse acts on every press, click, drag and drop of a tower or item, wherever it is drawn.
// It runs before anything is drawn, so a thing that a click has moved is not clicked again in its new place.
func (d *drag) handleMouse() {
	c, left, under := d.ctx, d.ctx.Input.Left, thingUnderCursor(d.ctx)
	if left.Pressed {
		d.grip.press(under)
	}
	if c.Input.Right.Pressed && d.grip.id == 0 && d.run.playing() {
		d.placeOrReturn(under)
	}
	item, _ := d.game.Item(d.grip.id)
	if gone := item == nil && d.game.Tower(d.grip.id) == nil; gone || !d.run.playing() || c.Input.Right.Pressed || !left.Down && !left.Released {
		d.grip.release()
		return
	}
	if c.Dragging() && !d.grip.lifted {
		d.grip.lifted = true
		c.Sound(synth.PickUp)
	}
	switch {
	case !left.Released:
		d.grip.findPartners()
		return
	case d.grip.lifted:
		d.run.send(d.dropCommands()...)
	case under == d.grip.id:
		d.click(under)
	}
	d.grip.release()
}

func (d *drag) click(thing defense.ID) {
	tower := d.game.Tower(thing)
	_, wearer := d.game.Item(thing)
	switch {
	case tower != nil && !tower.OnField && d.bench.discarding:
		d.run.send(defense.Discard(thing))
	case tower != nil:
		d.selection.toggleTower(thing)
	case wearer != nil:
		d.run.send(defense.Unequip(thing))
	case d.bench.discarding:
		d.run.send(defense.DiscardItem(thing))
	case d.selection.tower() != nil:
		d.run.send(equipOrMerge(d.game, thing, d.selection.tower()))
	default:
		d.run.Tell(d.ctx.T("defense.drag_item"))
	}
}

// placeOrReturn sends a tower from the bench to the field, or back.
func (d *drag) placeOrReturn(thing defense.ID) {
	switch tower := d.game.Tower(thing); {
	case tower == nil:
	case tower.OnField:
		d.run.send(defense.Return(thing))
	default:
		d.run.send(deploy(d.game, thing))
	}
}

// heldFeet is where the feet of a tower are when its middle is under the cursor.
func (d *drag) heldFeet() gfx.Vec2 {
	const middle = 0.55 // model units
	return d.ctx.Cursor.Add(gfx.V(0, middle*d.layout.field.Unit))
}

func (d *drag) spot() (x, y int) { return d.layout.field.ToField(d.heldFeet()) }

// clickToPlace is what a click on the ground would do for a tower selected on the bench.
func (d *drag) clickToPlace() []defense.Command {
	t := d.selection.tower()
	if t == nil || t.OnField || d.ctx.Hot() != fieldID || len(d.game.Field) >= d.game.TowerLimit() {
		return nil
	}
	x, y := d.spot()
	return []defense.Command{defense.Place(t.ID, x, y)}
}

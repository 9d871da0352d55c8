package reveal

import (
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/look"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/toon"
	"mergekeep/sim/kind"
)

// View draws shows. It keeps only meshes, which change no picture. The zero View is ready to use.
type View struct {
	// Above and Below are room to leave for a screen's own controls, beyond the top bar.
	Above, Below float32
	// Sink is how far into the room below an emptied chest may go, which leaves more for its cards.
	Sink    float32
	Setting Setting
	// Orbit swings the camera around the subject and above it, in degrees.
	Orbit gfx.Vec2

	models  models
	warmed  *Show
	objects []toon.Object
}

// Close frees the meshes.
func (v *View) Close() { v.models.unload() }

// frame is one instant of a show, with all that its parts need in order to draw themselves.
type frame struct {
	*paint.Canvas
	script
	view   *View
	reward *Reward
	time   float32
	// tier is the one reached so far, colors its colours as they blend in, and changed how long ago it was reached.
	tier    kind.Tier
	colors  look.Tier
	changed float32
	// upgrading is how far through the latest upgrade it is; it goes on rising past 1.
	upgrading float32
	// charging, revealing and collecting run from 0 to 1 through those beats.
	charging, revealing, collecting float32
	// sinceBurst is in seconds, and negative before the burst.
	sinceBurst float32
	layout     layout
	stage      stage
	pose       pose
}

// Draw draws a show at a time, over the whole frame.
func (v *View) Draw(c *paint.Canvas, show *Show, time float32) {
	f := v.frameAt(c, show, time)
	if v.warmed != show {
		v.warmed = show
		f.warm()
	}
	if matte := v.Setting.Matte; matte != paint.NoMatte {
		c.BeginOverlay()
		defer c.EndOverlay(matte, v.Setting.Ground, f.presence())
	}
	if c.Toon.Layer != toon.Final { // a buffer of the 3D passes is shown alone
		f.drawSubject()
		f.drawHeroModel()
		return
	}

	curtain := f.curtainDown()
	c.BeginSoft()
	f.drawSoftStage(curtain)
	f.drawCurtain(curtain)
	c.EndSoft()
	if f.onHeroStage() {
		f.drawHero()
	} else {
		f.drawStage()
	}
	if v.Setting.bare() {
		f.drawMoneyInFlight()
		return
	}
	f.drawBalances()
	f.drawMoneyInFlight()
	f.drawPrompt()
}

// drawSoftStage is the backdrop and the large lights on it.
func (f *frame) drawSoftStage(curtain float32) {
	shown := float32(1)
	if f.view.Setting.bare() {
		f.Renderer.Clear(f.view.Setting.flat())
		shown -= curtain // there will be none to hide them
	} else {
		f.drawBackdrop()
	}
	f.Push(gfx.Identity(), shown)
	f.drawLightBehind()
	f.drawLeaks()
	f.drawPillar(behind)
	if !f.Toon.High { // their thin strokes blur here, but they cover the whole frame several times
		f.drawShockwaves()
	}
	f.Pop()
}

func (f *frame) drawStage() {
	f.Push(gfx.Identity(), 1-f.giveWay())
	f.drawMotes()
	f.drawFloor()
	if f.Toon.High {
		f.drawShockwaves()
	}
	f.drawStreaksAndStars()
	f.drawUpgradeRing(behind)
	f.drawStardust()
	f.drawThrownMoney(behind)
	f.drawConfetti()
	f.drawTitle()
	f.drawSubject()
	f.drawSeamLight()
	f.drawPillar(inFront)
	f.drawUpgradeRing(inFront)
	f.drawSuction()
	f.drawGlints()
	f.drawFlashes()
	f.drawThrownMoney(inFront)
	f.Pop()
	if f.reward.subject == ChestSubject {
		f.drawCards()
	} else {
		f.drawPanel()
	}
}

func (v *View) frameAt(c *paint.Canvas, show *Show, time float32) frame {
	const colorBlend = 0.25 // seconds
	p := show.plan(time)
	f := frame{Canvas: c, script: p, view: v, reward: &show.reward, time: time, changed: -longAgo, upgrading: -longAgo}
	for _, start := range p.upgrades {
		if time >= start {
			f.upgrading = (time - start) / p.lengths.Upgrade
		}
		if change := start + p.lengths.Upgrade*changesAt; time >= change {
			f.tier, f.changed = f.tier+1, time-change
		}
	}
	now, before := c.Look.Tier(f.tier), c.Look.Tier(max(f.tier, 1)-1)
	t := fx.InOut(fx.Clamp(f.changed / colorBlend))
	f.colors = look.Tier{
		Main: before.Main.Mix(now.Main, t), Light: before.Light.Mix(now.Light, t), Power: fx.Lerp(before.Power, now.Power, t),
		Backdrop: before.Backdrop.Mix(now.Backdrop, t), Shadow: before.Shadow.Mix(now.Shadow, t),
	}
	f.charging, f.revealing = f.through(p.charge, p.lengths.Charge), f.through(p.reveal, p.lengths.Reveal)
	f.collecting, f.sinceBurst = f.through(p.collect, show.collectLength()), f.since(p.burst)
	f.layout = f.arrange()
	f.stage = f.aim()
	f.pose = f.act()
	return f
}

// since is the seconds since a start, and a modest negative number if it has not come.
func (f *frame) since(start float32) float32 { return max(f.time-start, longAgo) }

// through runs from 0 to 1 over a beat.
func (f *frame) through(start, length float32) float32 { return fx.Clamp(f.since(start) / length) }

func (f *frame) hasBurst() bool { return f.sinceBurst >= 0 }

// hot is the tier's light with more of its colour in it. Over the subject, a paler light would look like haze.
func (f *frame) hot() gfx.Color { return f.colors.Light.Mix(f.colors.Main, 0.55) }

// aloft rises to 1 at the top of an upgrade's leap, and is 0 on the ground.
func (f *frame) aloft() float32 { return fx.Arch(fx.Span(f.upgrading, leapsAt, landsAt)) }

// tension rises through the charge, and is gone at the burst.
func (f *frame) tension() float32 {
	if f.hasBurst() {
		return 0
	}
	return f.charging
}

// dice gives particle i of an effect its variety.
func (f *frame) dice(effect effect, i int) fx.Dice {
	return fx.Roll(f.reward.seed<<8|uint64(effect), i)
}

// effect keeps each effect's dice apart.
type effect uint8

const (
	motes effect = iota
	ringSparks
	leaks
	suction
	streaks
	twinkles
	thrownMoney
	confetti
	pillarDust
	stardust
	glints
	flyingMoney
)

// side says which half of something that circles the subject to draw.
type side bool

const behind, inFront side = false, true

// warm loads and bakes what later beats need, so that none of them stutters.
func (f *frame) warm() {
	for tier := range f.reward.tier + 1 {
		f.subjectMeshes(tier, false)
	}
	f.subjectMeshes(f.reward.tier, true)
	if f.reward.hasHero() {
		f.heroMeshes()
	}
	f.Push(gfx.Identity(), 0)
	for i, c := range f.reward.cards {
		f.drawCard(c, f.layout.card(i), 1)
	}
	f.warmMoney()
	f.Pop()
}

package film

import (
	"math"

	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/field"
	"mergekeep/scene/internal/view/reveal"
	"mergekeep/scene/internal/view/spectacle"
	"mergekeep/scene/internal/view/well"
	"mergekeep/sim"
	"mergekeep/sim/defense"
	"mergekeep/sim/quarry"
	"mergekeep/sim/replay"
)

// Projector draws a film. Any time may follow any other, and the next frame is the quickest.
type Projector struct {
	film *Film
	hud  bool

	ctx     screen.Context // lends the screens' ornaments
	reveals reveal.View
	view    spectacle.View
	player  *replay.Player
}

// NewProjector draws on a canvas, and keeps meshes until its window closes.
// Without the HUD there is only the action, and a reel's cards.
func NewProjector(f *Film, c *paint.Canvas, hud bool) *Projector {
	return &Projector{film: f, hud: hud, ctx: screen.Context{UI: &ui.UI{Canvas: c}}, view: spectacle.New()}
}

// Draw fills the frame with a time of the film.
func (p *Projector) Draw(time float64) {
	i := p.film.shotAt(time)
	age := time - p.film.shots[i].start
	p.ctx.Now = time
	switch subject := p.film.shots[i].subject.(type) {
	case battle:
		p.drawBattle(subject, age)
	case *reveal.Show:
		p.drawReveal(subject, float32(age))
	case titleCard:
		p.drawTitleCard(subject, float32(age))
	case endCard:
		p.drawEndCard(float32(age))
	}
	p.drawWipes(i, float32(age))
}

func (p *Projector) drawReveal(show *reveal.Show, age float32) {
	const feetRoom = 250 // for the prompt, which is left out, and the chest's shadow, which may be covered
	c, v := p.ctx.Canvas, &p.reveals
	v.Setting = reveal.Setting{Watched: true}
	if safe := safeArea(c); c.Portrait() {
		balances, _, _ := reveal.TopBar(c)
		v.Setting.BalancesMoved = gfx.V(c.Size.X/2-balances.Center().X, safe.Y-balances.Y)
		v.Above, v.Below = safe.Y-60, c.Size.Y-safe.Y-safe.H-feetRoom
		v.Sink = v.Below
	}
	if !p.hud {
		v.Setting.BalancesMoved.Y = -c.Size.Y / 4 // out of the picture
	}
	v.Draw(c, show, age)
}

func (p *Projector) drawBattle(b battle, age float64) {
	now := p.film.clock(b.from) + age
	gameTime := min(now*float64(p.film.speed), fx.Seconds(b.to))
	tick, between := math.Modf(gameTime * sim.TicksPerSecond)
	p.windTo(sim.Tick(tick))
	switch game := p.player.Game().(type) {
	case replay.Defense:
		p.drawField(game.Game, b, now, float32(between))
	case replay.Quarry:
		p.drawWell(game.Game, b, now)
	}
}

// drawWell holds still: the whole well is the action, and fits in the safe area.
func (p *Projector) drawWell(g *quarry.Game, b battle, now float64) {
	const nameWidth, nameHeight = 292, 80
	c := &p.ctx
	area, name := c.Frame(), gfx.R(16, 16, nameWidth, nameHeight)
	if c.Portrait() {
		area = safeArea(c.Canvas)
		name = gfx.Centered(area.At(0.5, 0).Sub(gfx.V(0, nameHeight*0.7)), nameWidth, nameHeight)
	}
	p.view.Well.Draw(c.Canvas, well.Frame{Game: g, Now: now, Theme: p.film.source.replay.Theme, Area: area, NoBoards: !p.hud})
	if p.hud {
		c.Nametag(name, p.playerName(), glyph.Clock+" "+paint.GameClock(g.Tick))
		p.drawEscapes(well.NewLayout(area).Shaft(), b, now)
	}
}

func (p *Projector) drawField(g *defense.Game, b battle, now float64, between float32) {
	c, source, speed := p.ctx.Canvas, p.film.source, p.film.speed
	hud := newHUD(c)
	cam := aim(c, hud.sight, source.action.focus(now*float64(speed), speed), source.action.closeness(now*float64(speed), speed))
	frame := field.Frame{
		Game: g, Between: between, Now: now, Theme: source.replay.Theme, Area: cam.area,
		GoldCounter: cam.toWorld(screen.PurseCoin(hud.gold)), ItemsButton: cam.toWorld(c.Frame().At(0.3, 1.1)), ChestButton: cam.toWorld(c.Frame().At(0.5, 1.1)),
		Sight: cam.sees(hud.sight), NoBossBar: !p.hud, DamageNumbers: p.hud,
	}
	cam.shoot(c, func() { p.view.Field.Draw(c, frame) })
	if p.hud {
		p.drawHUD(hud, frame.Game)
		cam.shoot(c, func() { p.view.Field.DrawOverlay(c, frame) })
		p.drawCallouts(hud.sight, b, now)
	}
}

// windTo brings the game to a tick, and shows the view all that it could remember there.
func (p *Projector) windTo(tick sim.Tick) {
	remembered := tick - sim.Tick(spectacle.Memory*sim.TicksPerSecond*p.film.speed)
	if p.player == nil || p.player.Tick() > tick || p.player.Tick() < remembered {
		p.player = p.film.source.tape.Before(remembered)
		p.view.Reset()
	}
	for p.player.Next(tick) {
		p.view.Observe(p.player.Game(), p.film.clock(p.player.Tick()))
	}
}

func (p *Projector) playerName() string { return p.ctx.PlayerName(p.film.source.replay.Summary) }

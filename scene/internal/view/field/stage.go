package field

import (
	"cmp"
	"math"

	"mergekeep/assets/model/shot"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/toon"
	"mergekeep/sim"
	"mergekeep/sim/defense"
)

// stage is one frame while it is put together. Storyboards add to its queues in any order, and each
// queue is then drawn as one batch. Places are in layout units, and sizes in model units.
type stage struct {
	Frame
	Layout
	queues
	c       *paint.Canvas
	journal *journal
	filmed  bool
	// Sight is where banners and the boss's bar keep.
	Sight gfx.Rect
	// wall is presentation time, and time is game time, in seconds; both loop, to stay precise.
	wall, time float32
	// fallen is the seconds since the run ended, or 0.
	fallen float32
	// quake is the strongest shake that anything has asked for, in model units.
	quake  float32
	castle castleNudge
	// celebrating keeps other banners away from the victory's.
	celebrating bool
	// boss is the one that came first, and has the large health bar.
	boss *defense.Enemy
	// bossBody is kept clear of other enemies' bars and numbers.
	bossBody gfx.Rect
	// sprites saves looking each piece's model up again.
	sprites [shot.PieceCount]toon.Sprite
}

const clockLoop = 3600

func (s *stage) begin(c *paint.Canvas, f Frame, j *journal) *stage {
	s.empty()
	*s = stage{Frame: f, Layout: NewLayout(f.Area, c.Portrait()), queues: s.queues, c: c, journal: j}
	s.filmed, s.Sight = f.Film != Film{}, cmp.Or(f.Film.Sight, f.Area)
	s.wall = float32(math.Mod(f.Now, clockLoop))
	s.time = s.since(f.Game.Tick - f.Game.Tick%(clockLoop*sim.TicksPerSecond))
	if f.Game.Over {
		s.fallen, s.Between = j.fell(f.Now), 1
		s.time = s.wall
	}
	return s
}

// since is the game time that has passed since a tick, in seconds. Once the run is over it follows
// presentation time, so that the last blows play out.
func (s *stage) since(tick sim.Tick) float32 {
	return (float32(s.Game.Tick-tick)+s.Between)/sim.TicksPerSecond + s.fallen
}

// moment is an effect at one age.
type moment struct {
	*record
	// at is where its event happened, on the ground.
	at gfx.Vec2
	// age is in seconds, and t runs from 0 to 1 over the effect's life.
	age, t float32
}

// dice rolls for one of the effect's particles.
func (m moment) dice(particle int) fx.Dice { return fx.Roll(m.ID, particle) }

// later is the part of the effect that runs between two ages. It reports whether that is under way.
func (m moment) later(from, to float32) (moment, bool) {
	m.age, m.t = m.age-from, fx.Span(m.age, from, to)
	return m, m.age >= 0 && m.t < 1
}

func (s *stage) play(which layer) {
	for i := range effects {
		effect, track := &effects[i], s.journal.tracks[i]
		if effect.layer != which {
			continue
		}
		for n := range track {
			r := &track[n]
			if age := effect.age(r, s.Game.Tick, s.since(s.Game.Tick), s.Now); age >= 0 && age < effect.life {
				at := s.ToScreen(r.Pos)
				if r.Enemy.ID != 0 && r.Kind != defense.EventShot {
					at = s.jostled(r.Enemy, at)
				}
				effect.play(s, moment{r, at, age, age / effect.life})
			}
		}
	}
}

// moved is a point moved by an offset in model units.
func (l Layout) moved(at, by gfx.Vec2) gfx.Vec2 { return at.Add(by.Mul(l.Unit)) }

// above is a point raised by a height in model units.
func (s *stage) above(at gfx.Vec2, height float32) gfx.Vec2 { return gfx.V(at.X, at.Y-height*s.Unit) }

// onGround is the offset at an angle and distance along the ground, which is seen at a slant.
func onGround(angle, distance float32) gfx.Vec2 {
	v := gfx.Polar(angle, distance)
	return gfx.V(v.X, v.Y*groundSlant)
}

const groundSlant = 0.45

func (s *stage) rumble(strength float32) { s.quake = max(s.quake, strength) }

func (s *stage) shake() gfx.Vec2 { return fx.Tremble(s.wall).Mul(s.quake * s.Unit * s.c.Shake()) }

// fineness shrinks shots and blows in a close-up, where they would hide a face, and be large enough to flash.
func (s *stage) fineness() float32 { return 1 - 0.45*s.Film.Closeness }

// flashing is a colour at the strength that the player allows flashes.
func (s *stage) flashing(color gfx.Color, strength float32) gfx.Color {
	return color.Fade(strength * s.c.Comfort.Flashes)
}

// glowing is a tint that brightens a body and keeps its ink dark. A wash over one as large as a
// boss would pale its lines, and make it look see-through.
func (s *stage) glowing(strength float32) gfx.Color {
	gain := 1 + strength*s.c.Comfort.Flashes
	return gfx.Color{R: gain, G: gain, B: gain, A: 1}
}

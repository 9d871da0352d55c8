package field

import (
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

// label is a word or number that floats over the field.
type label struct {
	words string
	at    gfx.Vec2
	// size is in layout units, before the label's own swelling and shrinking.
	size, scale float32
	color       gfx.Color
}

// amount writes the event's amount between two marks.
func (r *record) amount(before, after string) string { return paint.Marked(before, r.Amount, after) }

// float pops words out, lifts them and shrinks them away. They swell whenever their pool grows.
func (s *stage) float(m moment, from gfx.Vec2, words string, size float32, color gfx.Color) {
	swell := 0.15 * fx.Span(float32(s.Now-m.grown), 0.12, 0)
	scale := (fx.Spring(m.age/0.4) + swell) * (1 - fx.In(fx.Span(m.t, 0.8, 1)))
	s.labels = append(s.labels, label{words, s.above(from, 0.7*fx.Out(m.t)), max(size*s.Unit, s.c.LeastText()), scale, color})
}

// overhead is above an enemy, and to one side or the other so that successive numbers pass each other.
func (s *stage) overhead(m moment, height float32) gfx.Vec2 {
	side := float32(int(m.seen/flashWindow)%2*2 - 1)
	return s.moved(m.at, gfx.V(side*0.45*fx.Out(m.t), -monsterOf(m.Enemy).Height()-height))
}

func (s *stage) numbersEnemies() bool { return s.DamageNumbers && s.Film.Closeness < 0.2 }

func (s *stage) damageNumber(m moment) {
	if !s.numbersEnemies() {
		return
	}
	color := gfx.White
	if m.Kind == defense.EventBurn {
		color = paint.AttributeColor(kind.Fire).Mix(paint.Gold, 0.3)
	}
	s.float(m, s.overhead(m, 0.1), m.amount("", ""), 0.38, color)
}

func (s *stage) critNumber(m moment) {
	if s.numbersEnemies() {
		s.float(m, s.overhead(m, 0.6), m.amount("", "!"), 0.6, gfx.Hex(0xFFF04A)) // ember would be lost on a blast
	}
}

func (s *stage) castleNumber(m moment) {
	if s.DamageNumbers {
		s.float(m, s.moved(s.keep(), gfx.V(0, -0.3)), m.amount("-", ""), 0.6, paint.Loss)
	}
}

// drawLabels draws the newest and weightiest first, and leaves out any that would lie across them.
func (s *stage) drawLabels() {
	var room [32]gfx.Rect
	taken := append(room[:0], s.bossBody)
next:
	for i := len(s.labels) - 1; i >= 0 && len(taken) < len(room); i-- {
		l := &s.labels[i]
		width := s.c.TextWidth(l.words, l.size) * l.scale
		margin := width/2 + l.size/4
		area := gfx.Centered(gfx.V(min(max(l.at.X, margin), s.c.Size.X-margin), l.at.Y), width, l.size*l.scale*0.8)
		for _, other := range taken {
			if common := area.Intersect(other); common.W*common.H > 0 {
				continue next
			}
		}
		taken = append(taken, area)
		if l.scale > 0.05 {
			s.c.Text(l.words, area.Center(), paint.TextStyle{Size: l.size * l.scale, Color: l.color.Mix(paint.Cream, 0.55), Lower: l.color, Align: paint.Center})
		}
	}
}

package gfx

import "math"

// Vec2 is a point or an offset. On screen, Y grows downwards.
type Vec2 struct{ X, Y float32 }

// V makes a Vec2.
func V(x, y float32) Vec2 { return Vec2{x, y} }

// Polar is the offset of the given length at an angle in radians, clockwise on screen from +X.
func Polar(angle, length float32) Vec2 {
	sin, cos := math.Sincos(float64(angle))
	return Vec2{float32(cos) * length, float32(sin) * length}
}

// Add gives v + o.
func (v Vec2) Add(o Vec2) Vec2 { return Vec2{v.X + o.X, v.Y + o.Y} }

// Sub gives v - o.
func (v Vec2) Sub(o Vec2) Vec2 { return Vec2{v.X - o.X, v.Y - o.Y} }

// Mul scales v.
func (v Vec2) Mul(k float32) Vec2 { return Vec2{v.X * k, v.Y * k} }

// Dot is the dot product.
func (v Vec2) Dot(o Vec2) float32 { return v.X*o.X + v.Y*o.Y }

// Len is the length of v.
func (v Vec2) Len() float32 { return float32(math.Sqrt(float64(v.Dot(v)))) }

// Angle is the direction of v, as Polar takes it.
func (v Vec2) Angle() float32 { return float32(math.Atan2(float64(v.Y), float64(v.X))) }

// Lerp moves from v towards o by t.
func (v Vec2) Lerp(o Vec2, t float32) Vec2 { return v.Add(o.Sub(v).Mul(t)) }

// Rect is an upright rectangle, given by its top left corner and its size.
type Rect struct{ X, Y, W, H float32 }

// R makes a Rect.
func R(x, y, w, h float32) Rect { return Rect{x, y, w, h} }

// Centered is the rectangle of the given size around a point.
func Centered(at Vec2, w, h float32) Rect { return Rect{at.X - w/2, at.Y - h/2, w, h} }

// At is the point at fractions u and v of the rectangle's width and height.
func (r Rect) At(u, v float32) Vec2 { return Vec2{r.X + r.W*u, r.Y + r.H*v} }

// Center is the middle of the rectangle.
func (r Rect) Center() Vec2 { return r.At(0.5, 0.5) }

// Inset shrinks the rectangle on every side; a negative margin grows it.
func (r Rect) Inset(margin float32) Rect {
	return Rect{r.X + margin, r.Y + margin, r.W - 2*margin, r.H - 2*margin}
}

// Move shifts the rectangle.
func (r Rect) Move(by Vec2) Rect { return Rect{r.X + by.X, r.Y + by.Y, r.W, r.H} }

// Contains reports whether the point is inside.
func (r Rect) Contains(p Vec2) bool {
	return p.X >= r.X && p.X < r.X+r.W && p.Y >= r.Y && p.Y < r.Y+r.H
}

// Intersect is the area that both rectangles cover; it may have no size.
func (r Rect) Intersect(o Rect) Rect {
	x, y := max(r.X, o.X), max(r.Y, o.Y)
	return Rect{x, y, max(min(r.X+r.W, o.X+o.W)-x, 0), max(min(r.Y+r.H, o.Y+o.H)-y, 0)}
}

// Transform is an affine map of the plane: where it sends the origin and the two unit axes.
type Transform struct{ Origin, X, Y Vec2 }

// Identity changes nothing.
func Identity() Transform { return Transform{X: Vec2{1, 0}, Y: Vec2{0, 1}} }

// Place scales, then turns by angle radians clockwise, then moves the origin to at.
func Place(at Vec2, angle, scaleX, scaleY float32) Transform {
	x := Vec2{1, 0}
	if angle != 0 {
		x = Polar(angle, 1)
	}
	return Transform{at, x.Mul(scaleX), Vec2{-x.Y, x.X}.Mul(scaleY)}
}

// Apply maps a point.
func (t Transform) Apply(p Vec2) Vec2 { return t.Origin.Add(t.offset(p)) }

func (t Transform) offset(p Vec2) Vec2 { return t.X.Mul(p.X).Add(t.Y.Mul(p.Y)) }

// bounds is the upright rectangle around what the unit square becomes.
func (t Transform) bounds() Rect {
	low := t.Origin.Add(V(min(t.X.X, 0)+min(t.Y.X, 0), min(t.X.Y, 0)+min(t.Y.Y, 0)))
	return R(low.X, low.Y, max(t.X.X, -t.X.X)+max(t.Y.X, -t.Y.X), max(t.X.Y, -t.X.Y)+max(t.Y.Y, -t.Y.Y))
}

// area is what the unit square's becomes.
func (t Transform) area() float32 {
	signed := t.X.X*t.Y.Y - t.X.Y*t.Y.X
	return max(signed, -signed)
}

// Mul is the transform that applies inner first, then t.
func (t Transform) Mul(inner Transform) Transform {
	return Transform{t.Apply(inner.Origin), t.offset(inner.X), t.offset(inner.Y)}
}

// Transform maps the unit square onto the rectangle.
func (r Rect) Transform() Transform { return Transform{Vec2{r.X, r.Y}, Vec2{r.W, 0}, Vec2{0, r.H}} }

package gfx

import (
	"hash/maphash"
	"image"
	"math"
)

// cellSide is the pixels of one square of a Cache.
const cellSide = 32

// Cache is a picture of quads that seldom change, such as a HUD's. They are given on every frame,
// but only the cells whose quads differ from the last frame's are drawn again. The zero Cache is ready.
type Cache struct {
	picture RenderTexture
	calls   []call
	// Each cell's quads as one hash, row by row: now, and as the picture has them. An empty cell's is 0.
	wanted, held []uint64
	columns      int
	areas        []image.Rectangle
	frame        uint64
	into         uint32 // the framebuffer that it stands in for
}

// call is one Draw, put off.
type call struct {
	shader  *Shader
	texture Texture
	blend   Blend
	clip    Rect
	quad    Quad
}

var cacheSeed = maphash.MakeSeed()

// Unload frees the picture.
func (c *Cache) Unload() {
	c.picture.Unload()
	*c = Cache{}
}

// BeginCache sends the current target's quads to a cache until EndCache. Meanwhile, draw nothing
// there that depends on a uniform, or on a part of a texture that is drawn over.
func (r *Renderer) BeginCache(c *Cache) {
	r.flush()
	t := r.top()
	if c.picture.Width != t.width || c.picture.Height != t.height {
		c.Unload()
		c.picture, c.columns = LoadRenderTexture(t.width, t.height, TargetColor), (t.width+cellSide-1)/cellSide
		cells := c.columns * ((t.height + cellSide - 1) / cellSide)
		c.wanted, c.held = make([]uint64, cells), make([]uint64, cells)
	}
	c.calls, c.into, r.cache = c.calls[:0], t.framebuffer, c
}

// EndCache brings the picture up to date, and lays it over the target with a shader that copies.
func (r *Renderer) EndCache(copier *Shader) {
	c := r.cache
	r.cache = nil
	c.hash()
	if stale := c.gather(func(cell int) bool { return c.wanted[cell] != 0 && c.wanted[cell] != c.held[cell] }); len(stale) > 0 {
		r.BeginTarget(c.picture, c.picture.Width, c.picture.Height)
		for _, cells := range stale {
			r.redraw(c, cells)
		}
		r.EndTarget()
	}
	c.wanted, c.held = c.held, c.wanted
	w, h := float32(c.picture.Width), float32(c.picture.Height)
	for _, cells := range c.gather(func(cell int) bool { return c.held[cell] != 0 }) {
		area := cellPixels(cells)
		r.Draw(copier, c.picture.Texture, BlendAlpha, &Quad{Place: area.Transform(), Source: R(area.X/w, 1-area.Y/h, area.W/w, -area.H/h)})
	}
}

func (r *Renderer) redraw(c *Cache, cells image.Rectangle) {
	clip := cellPixels(cells)
	r.BeginClip(clip)
	r.Clear(Color{})
	r.BeginClip(clip)
	for i := range c.calls {
		call := &c.calls[i]
		if !call.cells().Overlaps(cells) {
			continue
		}
		if call.clip != clip {
			clip = call.clip
			r.EndClip()
			r.BeginClip(clip)
		}
		r.Draw(call.shader, call.texture, call.blend, &call.quad)
	}
	r.EndClip()
	r.EndClip()
}

func (c *Cache) hash() {
	const odd = 0x9E3779B97F4A7C15 // multiplying by it makes the order count
	clear(c.wanted)
	c.frame++
	for i := range c.calls {
		call := &c.calls[i]
		sum := maphash.Comparable(cacheSeed, *call)
		if call.shader.Prepare != nil { // it may read the time
			sum += c.frame
		}
		cells := call.cells()
		for y := cells.Min.Y; y < cells.Max.Y; y++ {
			for cell := y*c.columns + cells.Min.X; cell < y*c.columns+cells.Max.X; cell++ {
				c.wanted[cell] = c.wanted[cell]*odd + sum
			}
		}
	}
}

// gather covers the chosen cells with rectangles: runs along a row, joined to equal runs above them.
func (c *Cache) gather(chosen func(cell int) bool) []image.Rectangle {
	c.areas = c.areas[:0]
next:
	for cell := 0; cell < len(c.wanted); cell++ {
		if !chosen(cell) {
			continue
		}
		run := image.Rect(0, 0, 1, 1).Add(image.Pt(cell%c.columns, cell/c.columns))
		for run.Max.X < c.columns && chosen(cell+1) {
			run.Max.X, cell = run.Max.X+1, cell+1
		}
		for i, above := range c.areas {
			if above.Min.X == run.Min.X && above.Max == image.Pt(run.Max.X, run.Min.Y) {
				c.areas[i].Max = run.Max
				continue next
			}
		}
		c.areas = append(c.areas, run)
	}
	return c.areas
}

// cells is those that the call may touch.
func (c *call) cells() image.Rectangle {
	area := c.quad.Place.bounds().Intersect(c.clip)
	if !(area.W > 0 && area.H > 0) {
		return image.Rectangle{}
	}
	up := func(v float32) int { return int(math.Ceil(float64(v)/cellSide - 1e-3)) }
	return image.Rect(int(area.X/cellSide), int(area.Y/cellSide), up(area.X+area.W), up(area.Y+area.H))
}

func cellPixels(cells image.Rectangle) Rect {
	return R(float32(cells.Min.X*cellSide), float32(cells.Min.Y*cellSide), float32(cells.Dx()*cellSide), float32(cells.Dy()*cellSide))
}

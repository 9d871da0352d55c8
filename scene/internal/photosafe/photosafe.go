// Package photosafe checks a sequence of frames against the general flash threshold of WCAG 2.3.1.
//
// A flash is a pair of opposing changes in relative luminance, each of 0.1 or more, where the
// darker side is below 0.8. A sequence fails when more than a quarter of any ninth of the screen
// flashes concurrently, more than three times in one second. Here concurrently means the same way
// within a thirtieth of a second, which tells a flash from a crowd that walks by. Saturated red and
// striped patterns have thresholds of their own, which are not checked.
package photosafe

import (
	"fmt"
	"image"
	"math"
)

const (
	leastChange  = 0.1
	brightEnough = 0.8
	// mostChanges is three flashes.
	mostChanges = 6
	// Changes are concurrent within one frame at this rate.
	concurrentRate = 30
	// The picture is averaged down to about this many cells on its longer side: finer patterns than
	// that blur into their mean for a viewer too.
	resolution = 160
)

// Meter follows the frames of one sequence, which must all be of one size.
type Meter struct {
	fps, frames          int
	bounds               image.Rectangle
	block, columns, rows int
	cells                []cell
	flashing             []int // a summed-area table of the cells that flash too often
	worst                float64
	err                  error
}

// New makes a meter for frames that are shown at fps a second.
func New(fps int) *Meter { return &Meter{fps: fps} }

// Err describes the first second that broke the limit, or is nil.
func (m *Meter) Err() error { return m.err }

// Worst is the largest share of a ninth of the screen that has flashed too often. The limit is 0.25.
func (m *Meter) Worst() float64 { return m.worst }

// Add takes the next frame. It keeps no reference to it.
func (m *Meter) Add(frame *image.RGBA) {
	if m.frames == 0 {
		m.start(frame.Rect)
	} else if frame.Rect != m.bounds {
		m.fail(fmt.Errorf("frame %d is %v, but the first was %v", m.frames, frame.Rect, m.bounds))
		return
	}
	for i := range m.cells {
		m.cells[i].see(m.luminance(frame, i%m.columns, i/m.columns), m.frames)
	}
	m.judge(brighter)
	m.judge(darker)
	m.frames++
}

// judge measures the area that has just gone one way, once too often.
func (m *Meter) judge(way direction) {
	stride, concurrent := m.columns+1, (m.fps+concurrentRate-1)/concurrentRate
	for row := range m.rows {
		inRow := 0
		for column := range m.columns {
			c := &m.cells[row*m.columns+column]
			if c.direction == way && c.changes > mostChanges && m.frames-c.change(0) < concurrent && c.change(0)-c.change(mostChanges) < m.fps {
				inRow++
			}
			m.flashing[(row+1)*stride+column+1] = m.flashing[row*stride+column+1] + inRow
		}
	}
	share, where := m.worstNinth()
	m.worst = max(m.worst, share)
	if share > 0.25 {
		m.fail(fmt.Errorf("in the second up to %.2f s, %.0f%% of the area %v flashes more than three times",
			float64(m.frames)/float64(m.fps), 100*share, where))
	}
}

func (m *Meter) fail(err error) {
	if m.err == nil {
		m.err = err
	}
}

func (m *Meter) start(bounds image.Rectangle) {
	m.bounds, m.block = bounds, max(1, max(bounds.Dx(), bounds.Dy())/resolution)
	m.columns, m.rows = bounds.Dx()/m.block, bounds.Dy()/m.block
	m.cells = make([]cell, m.columns*m.rows)
	m.flashing = make([]int, (m.columns+1)*(m.rows+1))
}

// worstNinth slides a window of a third of each side over every place on the screen.
func (m *Meter) worstNinth() (share float64, where image.Rectangle) {
	width, height, stride, most := max(m.columns/3, 1), max(m.rows/3, 1), m.columns+1, 0
	for y := range m.rows - height + 1 {
		above, below := m.flashing[y*stride:], m.flashing[(y+height)*stride:]
		for x := range m.columns - width + 1 {
			if count := below[x+width] - below[x] - above[x+width] + above[x]; count > most {
				most, where = count, image.Rect(x*m.block, y*m.block, (x+width)*m.block, (y+height)*m.block)
			}
		}
	}
	return float64(most) / float64(width*height), where.Add(m.bounds.Min)
}

func (m *Meter) luminance(frame *image.RGBA, column, row int) float32 {
	var sum float32
	for y := range m.block {
		start := frame.PixOffset(m.bounds.Min.X+column*m.block, m.bounds.Min.Y+row*m.block+y)
		for p := frame.Pix[start : start+4*m.block]; len(p) > 0; p = p[4:] {
			sum += 0.2126*linear[p[0]] + 0.7152*linear[p[1]] + 0.0722*linear[p[2]]
		}
	}
	return sum / float32(m.block*m.block)
}

// linear undoes the sRGB curve.
var linear = func() (table [256]float32) {
	for i := range table {
		v := float64(i) / 255
		if v <= 0.04045 {
			table[i] = float32(v / 12.92)
		} else {
			table[i] = float32(math.Pow((v+0.055)/1.055, 2.4))
		}
	}
	return table
}()

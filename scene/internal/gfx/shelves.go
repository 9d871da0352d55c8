package gfx

import "image"

// Shelves packs rectangles into a square texture, in rows of similar height.
type Shelves struct {
	Size int
	rows []shelf
	used int // the height that the rows take
}

type shelf struct{ top, height, used int }

// Reserve finds room for a rectangle and returns its top left corner.
func (s *Shelves) Reserve(width, height int) (image.Point, bool) {
	for i := range s.rows {
		row := &s.rows[i]
		snug := height <= row.height && height*4 >= row.height*3
		if snug && row.used+width <= s.Size {
			row.used += width
			return image.Pt(row.used-width, row.top), true
		}
	}
	if width > s.Size || s.used+height > s.Size {
		return image.Point{}, false
	}
	row := shelf{top: s.used, height: min(height+height/8, s.Size-s.used), used: width}
	s.rows = append(s.rows, row)
	s.used += row.height
	return image.Pt(0, row.top), true
}

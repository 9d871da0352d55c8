package notice

import (
	"path/filepath"
	"strings"

	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
)

const padding = 22

// roomKeeper is a screen that keeps a room for notices, because anywhere else they would hide the play.
type roomKeeper interface {
	// NoticeRoom is in shares of the frame's width and height. It is empty while the usual place will do.
	NoticeRoom() gfx.Rect
}

// Room is the area that a screen keeps for messages. It is empty if there is none.
func Room(u *ui.UI, over screen.Screen) gfx.Rect {
	keeper, ok := over.(roomKeeper)
	if !ok {
		return gfx.Rect{}
	}
	share := keeper.NoticeRoom()
	return gfx.R(share.X*u.Size.X, share.Y*u.Size.Y, share.W*u.Size.X, share.H*u.Size.Y)
}

// place gives a notice's words as they are to be drawn, their area and their size.
func place(u *ui.UI, words string, over screen.Screen) (lines string, area gfx.Rect, size float32) {
	const usualSize, leastSize, widest = 28, 18, 1000
	room := gfx.R(padding, 124-padding, u.Size.X-2*padding, u.Size.Y)
	if board, ok := over.(screen.Noticeboard); ok {
		room.Y = board.NoticeTop()*u.Size.Y - padding
	}
	if aside := Room(u, over); aside.W > 0 {
		room = aside
	}
	room = room.Inset(padding)
	for size = usualSize; ; size -= 2 {
		width := min(u.TextWidth(words, size)+1, widest, room.W)
		parts := strings.Split(words, " ")
		for i, word := range parts {
			parts[i] = BreakPath(u, word, width, size)
		}
		lines = strings.Join(parts, " ")
		area = gfx.R(room.Center().X-width/2, room.Y, width, u.ParagraphHeight(lines, width, size))
		if area.H <= room.H || size <= leastSize {
			area.Y = min(area.Y, u.Size.Y-padding-area.H) // one that outgrows its room can still be read
			return lines, area, size
		}
	}
}

// BreakPath starts a new line after a folder's name wherever the next name would not fit.
func BreakPath(u *ui.UI, path string, width, size float32) string {
	lines := []string{""}
	for name := range strings.SplitAfterSeq(path, string(filepath.Separator)) {
		if last := &lines[len(lines)-1]; *last == "" || u.TextWidth(*last+name, size) <= width {
			*last += name
		} else {
			lines = append(lines, name)
		}
	}
	return strings.Join(lines, "\n")
}

package gfx

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// box is a part of the desktop, in screen coordinates.
type box = image.Rectangle

func boxAt(x, y, width, height int) box { return image.Rect(x, y, x+width, y+height) }

// monitor is a part of the desktop that a fullscreen window fills.
type monitor struct {
	name   string
	bounds box
	work   box // what the task bar and other panels leave of it
	device *glfw.Monitor
	number int // on X11, as the window manager counts them
}

// listMonitors gives the primary monitor first. No two have the same name. There may be none.
func listMonitors() []monitor {
	var monitors []monitor
	for _, device := range glfw.GetMonitors() {
		// One that has just been unplugged has no size, and GLFW would crash on its work area.
		if mode := device.GetVideoMode(); mode != nil && mode.Width > 0 {
			x, y := device.GetPos()
			monitors = append(monitors, monitor{
				name: device.GetName(), bounds: boxAt(x, y, mode.Width, mode.Height), work: boxAt(device.GetWorkarea()), device: device,
			})
		}
	}
	return numberNamesakes(divideMonitors(monitors))
}

// numberNamesakes tells apart monitors of one name, such as a pair of the same model, counting from the left.
func numberNamesakes(monitors []monitor) []monitor {
	named := slices.Clone(monitors)
	for i, m := range monitors {
		count := 1
		for _, other := range monitors {
			at, otherAt := m.bounds.Min, other.bounds.Min
			if other.name == m.name && cmp.Or(otherAt.X-at.X, otherAt.Y-at.Y) < 0 {
				count++
			}
		}
		if count > 1 {
			named[i].name = fmt.Sprintf("%s (%d)", m.name, count)
		}
	}
	return named
}

// monitorUnder gives the monitor that shows most of a window, or else the primary one.
func monitorUnder(window box, monitors []monitor) monitor {
	shown := func(m monitor) int {
		part := m.bounds.Intersect(window)
		return part.Dx() * part.Dy()
	}
	return slices.MaxFunc(monitors, func(a, b monitor) int { return shown(a) - shown(b) })
}

// fit moves a window the least that brings it into a room. One that is too large shrinks, and keeps its shape.
func fit(window, room box) box {
	width, height := max(window.Dx(), 1), max(window.Dy(), 1)
	if width > room.Dx() {
		width, height = room.Dx(), height*room.Dx()/width
	}
	if height > room.Dy() {
		width, height = width*room.Dy()/height, room.Dy()
	}
	// The system would enforce the least size after the move, and so push the window out again.
	width, height = max(width, min(minWindowWidth, room.Dx())), max(height, min(minWindowHeight, room.Dy()))
	x := max(min(window.Min.X, room.Max.X-width), room.Min.X)
	y := max(min(window.Min.Y, room.Max.Y-height), room.Min.Y)
	return boxAt(x, y, width, height)
}

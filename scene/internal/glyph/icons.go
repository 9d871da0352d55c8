package glyph

// Icons are characters, so they can stand in any text and take its size, colour and outline.
const (
	Star     = "★"
	Up       = "▲"
	Down     = "▼"
	Play     = "▶"
	Previous = "◀"
	Heart    = "♥"
	Check    = "✓"
	Close    = "✕"
	Arrow    = "→"
	Pause    = "\uE000"
	Skip     = "\uE001"
	Sound    = "\uE002"
	Muted    = "\uE003"
	Gear     = "\uE004"
	Bin      = "\uE005"
	Lock     = "\uE006"
	Clock    = "\uE007"
	Back     = "\uE008"
	Target   = "\uE009"
	Sword    = "\uE00A"
	Bolt     = "\uE00B"
	Skull    = "\uE00C"
	Shield   = "\uE00D"
	Warning  = "\uE00E"
	Stones   = "\uE00F"
)

var icons = func() map[rune]shape {
	triangle := polygon(0.16, -0.68, 0.52, 0.68, 0.52, 0, -0.6)
	speaker := polygon(0.1, -0.9, -0.25, -0.55, -0.25, -0.1, -0.65, -0.1, 0.65, -0.55, 0.25, -0.9, 0.25)
	arrow := union(stroke(0.2, -0.72, 0, 0.2, 0), polygon(0.12, 0.15, -0.55, 0.8, 0, 0.15, 0.55))
	spoke := box(0.08, -0.14, -0.9, 0.14, 0.9)
	crosshair := union(stroke(0.12, 0, -0.92, 0, -0.5), stroke(0.12, 0, 0.92, 0, 0.5))
	shapes := map[rune]shape{}
	for name, s := range map[string]shape{
		Star:     polygon(0.13, around(0, 0.07, -90, 234, 9, 0.92, 0.42)...),
		Up:       triangle,
		Down:     triangle.turned(180),
		Play:     triangle.turned(90),
		Previous: triangle.turned(-90),
		Heart:    union(disc(-0.43, -0.32, 0.52), disc(0.43, -0.32, 0.52), polygon(0.1, -0.72, -0.04, 0, -0.3, 0.72, -0.04, 0, 0.78)),
		Check:    stroke(0.22, -0.68, 0.05, -0.22, 0.55, 0.7, -0.52),
		Close:    union(stroke(0.22, -0.56, -0.56, 0.56, 0.56), stroke(0.22, -0.56, 0.56, 0.56, -0.56)),
		Arrow:    arrow,
		Back:     arrow.turned(180),
		Pause:    union(box(0.12, -0.56, -0.66, -0.28, 0.66), box(0.12, 0.28, -0.66, 0.56, 0.66)),
		Skip:     union(polygon(0.12, -0.8, -0.55, -0.08, 0, -0.8, 0.55), polygon(0.12, 0.1, -0.55, 0.82, 0, 0.1, 0.55)),
		Sound:    union(speaker, arc(0.1, -0.05, 0, 0.45, -40, 40), arc(0.1, -0.05, 0, 0.9, -45, 45)),
		Muted:    union(speaker, stroke(0.11, 0.35, -0.28, 0.9, 0.28), stroke(0.11, 0.35, 0.28, 0.9, -0.28)),
		Gear:     union(disc(0, 0, 0.72), spoke, spoke.turned(60), spoke.turned(120)).without(disc(0, 0, 0.3)),
		Bin:      union(polygon(0.1, -0.52, -0.18, 0.52, -0.18, 0.4, 0.8, -0.4, 0.8), stroke(0.12, -0.7, -0.58, 0.7, -0.58), stroke(0.12, -0.18, -0.8, 0.18, -0.8)),
		Lock:     union(box(0.15, -0.58, 0, 0.58, 0.75), arc(0.13, 0, -0.32, 0.42, 150, 390)).without(stroke(0.13, 0, 0.25, 0, 0.5)),
		Clock:    disc(0, 0, 0.92).without(stroke(0.11, 0, -0.52, 0, 0.04, 0.38, 0.26)),
		Target:   union(arc(0.12, 0, 0, 0.66, 0, 360), disc(0, 0, 0.2), crosshair, crosshair.turned(90)),
		Sword:    union(polygon(0.05, -0.19, 0.4, -0.19, -0.85, 0, -1.18, 0.19, -0.85, 0.19, 0.4), stroke(0.13, -0.45, 0.48, 0.45, 0.48), stroke(0.14, 0, 0.5, 0, 1.02)).turned(45),
		Bolt:     polygon(0.07, 0.3, -0.92, -0.62, 0.18, -0.08, 0.18, -0.3, 0.92, 0.62, -0.2, 0.08, -0.2),
		Skull:    union(disc(0, -0.14, 0.8), box(0.12, -0.36, 0.4, 0.36, 0.8)).without(union(disc(-0.33, -0.02, 0.22), disc(0.33, -0.02, 0.22), disc(0, 0.38, 0.09))),
		Shield:   polygon(0.14, 0, -0.82, 0.66, -0.56, 0.62, 0.16, 0.36, 0.56, 0, 0.82, -0.36, 0.56, -0.62, 0.16, -0.66, -0.56),
		Stones:   union(box(0.08, -0.3, -0.74, 0.3, -0.2), box(0.08, -0.8, 0.2, -0.2, 0.74), box(0.08, 0.2, 0.2, 0.8, 0.74)),
		Warning:  polygon(0.16, -0.84, 0.7, 0.84, 0.7, 0, -0.76).without(union(stroke(0.11, 0, -0.3, 0, 0.14), disc(0, 0.52, 0.13))),
	} {
		shapes[[]rune(name)[0]] = s
	}
	return shapes
}()

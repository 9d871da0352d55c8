// Package notice shows short messages above every screen.
package notice

import (
	"slices"
	"unicode/utf8"

	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
)

// Queue shows messages one at a time, each for as long as it takes to read.
type Queue struct {
	waiting []string
	age     float32 // of the first
}

// Waiting lists the messages, starting with the one that is showing.
func (n *Queue) Waiting() []string { return n.waiting }

// Add queues a message, unless the same one waits already.
func (n *Queue) Add(words string) {
	if !slices.Contains(n.waiting, words) {
		n.waiting = append(n.waiting, words)
	}
}

// Draw draws the first message over a screen. Call it in every frame.
func (n *Queue) Draw(u *ui.UI, over screen.Screen) {
	if len(n.waiting) == 0 {
		return
	}
	const slide = 0.25
	const glance, charsPerSecond, longestStep = 2, 20, 0.1
	words := n.waiting[0]
	life := glance + float32(utf8.RuneCountInString(words))/charsPerSecond
	n.age += min(u.Delta, longestStep)

	words, area, size := place(u, words, over)
	shown := fx.Span(n.age, 0, slide) - fx.Span(n.age, life-slide, life)
	u.PushScale(area.Center(), fx.Lerp(0.8, 1, fx.Back(shown)), shown)
	u.Panel(area.Inset(-padding))
	u.Paragraph(words, area, paint.TextStyle{Size: size, Align: paint.Center})
	u.Pop()
	if n.age >= life {
		n.waiting, n.age = n.waiting[1:], 0
	}
}

// Package opening is a screen.
package opening

import "mergekeep/scene/internal/screen"

type view struct{}

func (view) Frame(ctx *screen.Context) { ctx.Rect(ctx.Frame(), ctx.Ink()) }

// New opens the screen.
func New(*screen.Context, screen.Reveal) screen.Screen { return view{} }

// Poses lists the screen's typical states.
func Poses() []screen.Pose { return nil }

// NewShowcase opens the showcase.
func NewShowcase(*screen.Context, screen.Showcase) screen.Screen { return view{} }

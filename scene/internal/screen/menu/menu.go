// Package menu is a screen.
package menu

import "mergekeep/scene/internal/screen"

type view struct{}

func (view) Frame(ctx *screen.Context) { ctx.Rect(ctx.Frame(), ctx.Ink()) }

// New opens the screen.
func New(*screen.Context, screen.Title) screen.Screen { return view{} }

// Poses lists the screen's typical states.
func Poses() []screen.Pose { return nil }

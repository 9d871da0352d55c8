// Package defense is a screen.
package defense

import "mergekeep/scene/internal/screen"

type view struct{}

func (view) Frame(ctx *screen.Context) { ctx.Rect(ctx.Frame(), ctx.Ink()) }

// New opens the screen.
func New(*screen.Context, screen.Run) (screen.Screen, error) { return view{}, nil }

// Poses lists the screen's typical states.
func Poses() []screen.Pose { return nil }

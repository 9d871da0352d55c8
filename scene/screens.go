package scene

import (
	"fmt"
	"slices"

	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/screen/album"
	"mergekeep/scene/internal/screen/defense"
	"mergekeep/scene/internal/screen/menu"
	"mergekeep/scene/internal/screen/opening"
	"mergekeep/scene/internal/screen/options"
	"mergekeep/scene/internal/screen/scores"
	"mergekeep/scene/internal/screen/studio"
	"mergekeep/scene/internal/screen/theater"
	"mergekeep/scene/internal/screen/vault"
)

// openScreen is the one place that knows every screen.
func openScreen(ctx *screen.Context, to screen.Route) (screen.Screen, error) {
	switch to := to.(type) {
	case screen.Title:
		return menu.New(ctx, to), nil
	case screen.Run:
		return defense.New(ctx, to)
	case screen.Continue:
		return defense.Continue(ctx)
	case screen.Reveal:
		return opening.New(ctx, to), nil
	case screen.Showcase:
		return opening.NewShowcase(ctx, to), nil
	case screen.Theater:
		return theater.New(ctx, to)
	case screen.Studio:
		return studio.New(ctx, to)
	case screen.Vault:
		return vault.New(ctx), nil
	case screen.Album:
		return album.New(ctx), nil
	case screen.Scores:
		return scores.New(ctx, to), nil
	case screen.Settings:
		return options.New(ctx), nil
	}
	return nil, fmt.Errorf("no screen for %T", to)
}

func poses() []screen.Pose {
	return slices.Concat(menu.Poses(), defense.Poses(), opening.Poses(), vault.Poses(), album.Poses(), scores.Poses(), options.Poses(), theater.Poses(), studio.Poses(), sheetPoses())
}

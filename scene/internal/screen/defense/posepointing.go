package defense

import (
	"slices"

	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/bot"
	"mergekeep/sim/defense"
)

// pointing is a screen on which the player keeps the cursor on a point of the field.
type pointing struct {
	*Screen
	at defense.Point
	// held is the tower being dragged, if any, and over is the region that it is held over.
	held defense.ID
	over ui.ID
}

func (p pointing) Frame(ctx *screen.Context) {
	if _, laidOut := ctx.Find(fieldID); laidOut {
		p.grip.id, p.grip.lifted = p.held, p.held != 0
		// The frame begins again, with the cursor in its place and nothing else to land on.
		ctx.Region(p.over, ctx.Frame())
		cursor := ctx.ToPixels(p.layout.field.TowerBounds(p.at).At(0.7, 0.6))
		ctx.BeginFrame(&gfx.Input{Cursor: cursor, Left: gfx.Button{Down: p.held != 0}}, ctx.Now)
	}
	p.Screen.Frame(ctx)
}

// poseMerge holds one tower over another, with two attributes to choose between if the run has such a pair.
func poseMerge(ctx *screen.Context) (screen.Screen, error) {
	s, err := playedBy(ctx, bot.Expert, meadow, 168)
	if err != nil {
		return nil, err
	}
	pose := pointing{Screen: s}
	for _, a := range slices.Concat(s.game.Field, s.game.Bench) {
		for _, b := range s.game.Field {
			if merge := s.game.PreviewMerge(a.ID, b.ID); merge.Refusal == defense.Allowed && (pose.held == 0 || merge.OffersOther) {
				pose.held, pose.over, pose.at = a.ID, towerID(b.ID), b.Pos
			}
		}
	}
	return pose, nil
}

// posePlacing holds a tower over the road, from where it would step aside.
func posePlacing(ctx *screen.Context) (screen.Screen, error) {
	s, err := playedBy(ctx, bot.Expert, desert, 95)
	if err != nil {
		return nil, err
	}
	return pointing{Screen: s, held: s.game.Field[0].ID, over: fieldID, at: s.game.RoadPoint(0, s.game.RoadLength(0)*3/4)}, nil
}

// poseAiming aims a spell at the middle of the crowd.
func poseAiming(ctx *screen.Context) (screen.Screen, error) {
	s, err := playedBy(ctx, bot.Expert, meadow, 5*70+20)
	if err != nil {
		return nil, err
	}
	for s.game.Spells.Recharge[defense.Barrage] > 0 && !s.game.Over {
		s.playOn(1)
	}
	s.spells.aiming, s.newcomers.waiting = true, nil
	pose := pointing{Screen: s, over: aimID, at: s.game.RoadPoint(0, s.game.RoadLength(0)/2)}
	if enemies := s.game.Enemies; len(enemies) > 0 {
		pose.at = enemies[len(enemies)/2].Pos
	}
	return pose, nil
}

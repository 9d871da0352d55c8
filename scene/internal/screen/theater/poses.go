package theater

import (
	"math"

	"mergekeep/assets/rules"
	"mergekeep/scene/internal/screen"
	"mergekeep/sim"
	"mergekeep/sim/bot"
	"mergekeep/sim/defense"
	"mergekeep/sim/profile"
	"mergekeep/sim/replay"
)

// Poses lists the screens' typical states.
func Poses() []screen.Pose {
	return []screen.Pose{{Name: "theater", Open: poseTheater}, {Name: "replays", Open: poseShelf}}
}

func poseTheater(ctx *screen.Context) (screen.Screen, error) {
	const moment = (6*100 + 54) * sim.TicksPerSecond
	r, err := storeSample(ctx, defense.Siege, bot.Expert, 1)
	if err != nil {
		return nil, err
	}
	s, err := open(ctx, screen.Theater{Replay: r})
	if err != nil {
		return nil, err
	}
	s.scan(math.MaxInt)
	s.seek(moment)
	return s, nil
}

func poseShelf(ctx *screen.Context) (screen.Screen, error) {
	const runs = 10
	for i := range uint64(runs) {
		mode, skill := defense.Siege, bot.Novice
		if i%3 == 1 {
			mode = defense.Classic
		} else if i%4 == 0 {
			skill = bot.Expert
		}
		r, err := storeSample(ctx, mode, skill, i)
		if err != nil {
			return nil, err
		}
		ctx.Profile.Finish(mode, int64(r.Score), profile.Facts{})
		ctx.KeepRun(r.ID(), skill == bot.Expert)
	}
	return &shelf{}, nil
}

// storeSample lets a bot play a run in the player's name.
func storeSample(ctx *screen.Context, mode, skill string, seed uint64) (*replay.Replay, error) {
	const firstDate, apart = 1_780_000_000_000, 53_000_000 // milliseconds
	player, err := bot.New(skill, seed)
	if err != nil {
		return nil, err
	}
	modeRules, _ := ctx.Rules(mode)
	start := rules.NewReplay(modeRules, seed)
	start.Name, start.Date, start.Daily = ctx.Settings.Nickname, firstDate+apart*int64(seed), seed%4 == 2
	start.Run = profile.RunID(start.Date)
	r := player.Record(start, defense.New(modeRules, seed), defense.MaxTicks)
	ctx.StoreRun(r)
	return r, nil
}

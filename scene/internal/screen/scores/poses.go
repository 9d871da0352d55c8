package scores

import (
	"time"

	"mergekeep/assets/rules"
	"mergekeep/scene/internal/screen"
	"mergekeep/sim/board"
	"mergekeep/sim/defense"
	"mergekeep/sim/profile"
	"mergekeep/sim/quarry"
	"mergekeep/sim/replay"
)

const (
	poseMillis = 1_773_500_000_000 // an afternoon in March 2026
	poseGap    = 31_000_000        // between one sample score and the next
)

// Poses lists the screen's typical states.
func Poses() []screen.Pose {
	pose := func(name string, chosen choice, server board.Online) screen.Pose {
		return screen.Pose{Name: name, Open: func(ctx *screen.Context) (screen.Screen, error) {
			ctx.Online = server
			storeSamples(ctx, defense.Siege, 754, 689, 612, 540, 431, 207)
			storeSamples(ctx, quarry.Mode, 148_260, 96_114, 71_902, 40_388, 12_750, 3_046)
			return &scores{choice: chosen, clock: func(*screen.Context) int64 { return poseMillis }, zone: time.UTC, localBoard: unaudited}, nil
		}}
	}
	return []screen.Pose{
		pose("scores", choice{}, nil),
		pose("scores-quarry", choice{mode: 2}, nil),
		pose("scores-empty", choice{mode: 1, period: today}, nil),
		pose("scores-today", choice{period: today}, nil),
		pose("scores-no-server", choice{source: online}, nil),
		pose("scores-online", choice{source: online}, sampleServer()),
		pose("scores-offline", choice{source: online}, stillServer{Fault: board.Unreachable, Waiting: 2}),
	}
}

// unaudited lists the samples, which have scores but were never played.
func unaudited(ctx *screen.Context, q board.Query) ([]board.Row, int) {
	return board.Local(ctx.Runs(), rules.Rankable, q), 0
}

func storeSamples(ctx *screen.Context, mode string, scores ...int) {
	official, _ := rules.OfSeason(mode, screen.OfficialVenues(mode)[0].Course.SeasonNumber()) // Built-in rules always load.
	names := [...]string{"Keeper", "보리", "Pip", "Keeper", "Keeper", "보리"}
	for i, score := range scores {
		run := official.NewReplay(uint64(i))
		run.Run = profile.RunID(score)
		run.Name, run.Score, run.Date, run.Ending = names[i], score, poseMillis-int64(i*i)*poseGap, replay.Over
		ctx.StoreRun(run)
	}
}

// stillServer always has the same standing.
type stillServer board.Standing

func (stillServer) Refresh(board.Query)        {}
func (s stillServer) Standing() board.Standing { return board.Standing(s) }

func sampleServer() (s stillServer) {
	for i, name := range [...]string{
		"달빛기사", "MergeMaster", "Ember", "Keeper", "Sir Squishalot the Unready", "감자대왕", "Tadpole", "moat_goat", "Wren", "구름", "Bolt", "Pip",
	} {
		row := board.Row{Name: name, Score: int64(9000/(i+7) + 41), UnixMillis: poseMillis - int64(i*7%5)*poseGap}
		switch {
		case i == 6:
			row.Proof = board.Checking
		case i < 6:
			row.Proof, row.Replay = board.Verified, &replay.Replay{}
		}
		s.Rows = append(s.Rows, row)
	}
	return s
}

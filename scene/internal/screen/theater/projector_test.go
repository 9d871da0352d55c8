package theater

import (
	"math"
	"slices"
	"testing"
	"time"

	"mergekeep/scene/internal/bottest"
	"mergekeep/scene/internal/fx"
	"mergekeep/sim"
	"mergekeep/sim/bot"
	"mergekeep/sim/defense"
	"mergekeep/sim/replay"
)

const second = sim.TicksPerSecond

func scanned(t testing.TB, r *replay.Replay) *projector {
	t.Helper()
	p, err := newProjector(r)
	if err != nil {
		t.Fatal(err)
	}
	p.scan(math.MaxInt)
	return p
}

func deaf() {}

func TestSeekingBothWaysMatchesPlayingAtAnySpeed(t *testing.T) {
	r := bottest.Record(t, defense.Siege, bot.Expert, 1, 120*second)
	played, sought := scanned(t, r), scanned(t, r)
	for i := 0; !played.atEnd(); i++ {
		played.play(0.13, speeds[i%len(speeds)], deaf)
		sought.seek(r.Ticks * sim.Tick(i%2))
		if sought.seek(played.player.Tick()); sought.game().Hash() != played.game().Hash() {
			t.Fatalf("they differ at tick %d", played.player.Tick())
		}
	}
	if played.game().Hash() != r.Hash {
		t.Errorf("play stopped at tick %d", played.player.Tick())
	}
}

func TestTheOutlineMarksEachWaveAndBoss(t *testing.T) {
	o := scanned(t, bottest.Record(t, defense.Siege, bot.Expert, 1, 230*second)).outline
	var waves, bosses []int
	for _, mark := range o.waves {
		waves = append(waves, mark.tick.Seconds())
	}
	for _, mark := range o.bosses {
		bosses = append(bosses, mark.tick.Seconds())
	}
	if !slices.Equal(waves, []int{0, 100, 200}) || !slices.Equal(bosses, []int{50, 150}) {
		t.Errorf("waves at %v s and bosses at %v s", waves, bosses)
	}
}

func TestAFalseReplayPlaysUpToWhereItDiffers(t *testing.T) {
	r := bottest.Record(t, defense.Siege, bot.Expert, 1, 30*second)
	r.Checks[9]++
	p := scanned(t, r)
	p.seek(r.Ticks)
	if p.play(1, 1, deaf); !p.atEnd() || p.player.Tick() != 10*second || p.scout.Err() == nil {
		t.Errorf("it stands at tick %d, with %v", p.player.Tick(), p.scout.Err())
	}
}

// BenchmarkSeek jumps about the expert's whole run, and reports the slowest jump as well as the mean.
func BenchmarkSeek(b *testing.B) {
	for _, mode := range []string{defense.Siege, defense.Classic} {
		b.Run(mode, func(b *testing.B) {
			p, luck := scanned(b, bottest.Record(b, mode, bot.Expert, 1, defense.MaxTicks)), sim.NewStream(1, "seeks")
			var slowest time.Duration
			for b.Loop() {
				began := time.Now()
				p.seek(sim.Tick(luck.Below(int(p.replay.Ticks))))
				slowest = max(slowest, time.Since(began))
			}
			b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
			b.ReportMetric(fx.Seconds(p.replay.Ticks)/60, "run-minutes")
		})
	}
}

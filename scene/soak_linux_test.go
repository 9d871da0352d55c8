package scene

import (
	"fmt"
	"runtime"
	"slices"
	"syscall"
	"testing"
	"time"

	"mergekeep/assets/rules"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/offscreen/easeltest"
	"mergekeep/scene/internal/screen"
	"mergekeep/sim"
	"mergekeep/sim/bot"
	"mergekeep/sim/defense"
)

// BenchmarkSixHoursOfClassic gives the live heap and the peak resident size after each game hour of
// the run's own screen at 1280×720. Levels come slowly, so that the expert lasts.
func BenchmarkSixHoursOfClassic(b *testing.B) {
	const hour, megabyte, slower, drawnOneIn = 3600 * sim.TicksPerSecond, 1e6, 12, 100
	classic, err := rules.Builtin(defense.Classic)
	if err != nil {
		b.Fatal(err)
	}
	classic.Trickle.PerLevel *= slower
	config := testConfig()
	config.Width, config.Height, config.CustomRules.Defense = 1280, 720, classic
	k := newKeeper(b, easeltest.Open(b), config, screen.Run{Mode: defense.Classic, Seed: 1, Bot: bot.Expert})
	k.step, k.ctx.Baker.Patient = 0.25, false
	k.press(k.ctx.Key(screen.KeySpeed))
	k.press(k.ctx.Key(screen.KeySpeed))
	for hours := 1; hours <= 6; hours++ {
		for frame := 0; k.g.Tick < sim.Tick(hours)*hour; frame++ {
			if k.g.Over {
				b.Fatalf("the castle fell after %d s", k.g.Score())
			}
			k.blind = frame%drawnOneIn != 0
			k.frames(1)
		}
		var heap runtime.MemStats
		var process syscall.Rusage
		k.picture = nil
		runtime.GC()
		runtime.ReadMemStats(&heap)
		if err := syscall.Getrusage(syscall.RUSAGE_SELF, &process); err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(float64(heap.HeapAlloc)/megabyte, fmt.Sprintf("heap-MB-at-%dh", hours))
		b.ReportMetric(float64(process.Maxrss)*1024/megabyte, fmt.Sprintf("peak-MB-at-%dh", hours))
	}
}

// BenchmarkBakingInPlay times each frame of the expert's first five minutes of Siege at 5× and
// 1280×720, in which new towers, monsters and poses keep arriving.
func BenchmarkBakingInPlay(b *testing.B) {
	config := testConfig()
	config.Width, config.Height = 1280, 720
	k := newKeeper(b, easeltest.Open(b), config, screen.Run{Mode: defense.Siege, Seed: 1, Bot: bot.Expert})
	k.ctx.Baker.Patient = false
	k.press(k.ctx.Key(screen.KeySpeed))
	k.press(k.ctx.Key(screen.KeySpeed))
	target := gfx.LoadRenderTexture(config.Width, config.Height, gfx.TargetColor)
	var times []float64
	for k.ctx.Renderer.Wait(); k.g.Tick < 300*sim.TicksPerSecond; {
		began := time.Now()
		if err := k.frame(target, target.Width, target.Height, &k.in, k.ctx.Now+k.step); err != nil {
			b.Fatal(err)
		}
		k.ctx.Renderer.Wait()
		times = append(times, time.Since(began).Seconds()*1000)
	}
	times = times[1:] // the first paints the land
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2], "median-ms")
	b.ReportMetric(times[len(times)*99/100], "p99-ms")
	b.ReportMetric(times[len(times)-1], "slowest-ms")
}

package defense_test

import (
	"fmt"
	"testing"

	. "mergekeep/sim/defense" //nolint:revive // the tests read as commands
	"mergekeep/sim/kind"
)

// BenchmarkCrowd times a tick with one and ten times as many enemies, towers and shots. The enemies
// stand in a fan and never die. Bombs are left out: in a crowd ten times as dense, each has ten times the victims.
func BenchmarkCrowd(b *testing.B) {
	for _, times := range []int{1, 10} {
		b.Run(fmt.Sprint(times, "x"), func(b *testing.B) {
			a := stage(b)
			a.Upgrades.TowerLimit, a.Castle.HP, a.Castle.MaxHP = MaxField, 1e18, 1e18
			a.Upgrades.Speed = 30
			for i := range 200 * times {
				e := a.Enemy(a.SendEnemy(1, 1, 700+i*7%600))
				e.Speed, e.SlowSpeed, e.HP, e.MaxHP = 0, 0, 1e18, 1e18
				e.Bearing = Point{X: 1 << 30, Y: int32(i*37%101-50) << 22}
			}
			for i := range 20 * times {
				a.post(10, [...]kind.Attribute{kind.Plain, kind.Fire, kind.Water, kind.Blood}[i%4], 500+i*13%100)
			}
			for range 10 * second {
				a.Step()
			}
			b.ReportAllocs()
			for b.Loop() {
				a.Step()
			}
			b.ReportMetric(float64(len(a.Shots)), "shots")
		})
	}
}

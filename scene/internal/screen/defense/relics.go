package defense

import (
	"mergekeep/assets/synth"
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/defense"
)

func relicID(id defense.RelicID) ui.ID { return ui.ID{Name: "relic", N: int(id)} }

// relicPitch is the distance between relics in a wide window.
const relicPitch = 62

// pulseSeconds is how long a relic's pulse lasts. The next one waits for it, since some relics act at every shot.
const pulseSeconds = 1.1

// relicStrip shows the relics that the player holds, each of which pulses when it acts.
type relicStrip struct {
	shared
	pulses  []pulse // in the order of the game's relics
	hovered ui.ID   // the region that was under the cursor in the last frame
}

type pulse struct {
	times int     // how often the relic had acted when the pulse began
	at    float64 // when that was
}

// follow begins a new pulse if the last has ended and the relic has acted since. It gives the pulse's progress, from 0 to 1.
func (p *pulse) follow(times int, now float64) float32 {
	if times != p.times && now-p.at >= pulseSeconds {
		*p = pulse{times, now}
	}
	return fx.Clamp(float32(now-p.at) / pulseSeconds)
}

func (r *relicStrip) draw() {
	c := r.ctx
	for i := range r.game.Relics {
		held := &r.game.Relics[i]
		if i == len(r.pulses) { // a new relic pulses as it arrives
			r.pulses = append(r.pulses, pulse{held.Times, c.Now})
		}
		area, relic := r.place(i), r.game.Rules.Relic(held.Relic)
		progress := r.pulses[i].follow(held.Times, c.Now)
		if ring := area.W * (0.5 + 0.45*fx.Out(progress)); progress < 1 {
			c.Shockwave(area.Center(), ring, ring, 0.4, c.Look.Tier(relic.Rarity).Light.Fade(1-progress))
		}
		c.PushScale(area.Center(), 1+0.22*c.Motion()*fx.Pulse(progress, 0.12, 0.6), 1)
		art.RelicBadge(c.Canvas, relic, area)
		c.Pop()
		explain(c, relicID(held.Relic), area, func() string { return r.words.relic(held) })
		if id := relicID(held.Relic); c.Hot() == id && r.hovered != id {
			c.Play(synth.Cue{Sound: synth.RelicHover, Step: int(relic.Rarity), Relic: relic.ID})
		}
	}
	r.hovered = c.Hot()
}

// place fills rows over the horizon, left of the boss's bar. In a tall window it fills the two edges of the field.
func (r *relicStrip) place(i int) gfx.Rect {
	const bossBar, belowBossBar = 720, 84
	stage, count := r.layout.stage, len(r.game.Relics)
	if r.ctx.Portrait() {
		length := stage.H - belowBossBar - gap
		pitch := min(54, length/float32((count+1)/2))
		line := int(length/pitch + 0.01)
		return gfx.R(3+(stage.W-pitch-4)*float32(i/line), stage.Y+belowBossBar+pitch*float32(i%line), pitch-2, pitch-2)
	}
	length, pitch := (stage.W-bossBar)/2, float32(relicPitch)
	if count > 2*int(length/pitch) {
		pitch = 44
	}
	line := int(length / pitch)
	return gfx.R(margin+pitch*float32(i%line), stage.Y-2+pitch*float32(i/line), pitch-3, pitch-3)
}

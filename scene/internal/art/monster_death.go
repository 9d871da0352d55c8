package art

import (
	"mergekeep/assets/model/monster"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
)

// Each death here takes its progress, from 0 to 1, and ends unseen.

// monsterKnockedOut is where a death starts from: it fades from the given progress on.
func monsterKnockedOut(t, fadeFrom float32) monsterMove {
	return monsterMove{frame: monsterActFrame(monster.Dead), alpha: 1 - fx.Span(t, fadeFrom, 1)}
}

// monsterSplat springs up, and lands as a puddle.
func monsterSplat(t float32) monsterMove {
	m := monsterKnockedOut(t, 0.75)
	jump := fx.Arch(fx.Span(t, 0, 0.4))
	m.offset.Y = -0.35 * jump
	splat := fx.Spring(fx.Span(t, 0.38, 1))
	m.squash, m.swell = 0.9*splat-0.18*jump, -0.2*splat
	return m
}

// monsterDeflate swells, then shrivels and zigzags away like a balloon let go.
func monsterDeflate(t float32) monsterMove {
	m := monsterKnockedOut(t, 0.85)
	loose := fx.Span(t, 0.3, 1)
	m.swell = 0.2*fx.Out(fx.Span(t, 0, 0.3)) - loose
	m.offset = gfx.V(0.45*loose*fx.Sin(loose*11), -1.7*loose)
	m.spin, m.squash = 0.7*loose*fx.Cos(loose*11), -0.3*loose
	return m
}

// monsterTumble is thrown back, head over heels.
func monsterTumble(t float32) monsterMove {
	m := monsterKnockedOut(t, 0.78)
	flight := fx.Span(t, 0, 0.65)
	m.ahead = -0.9 * fx.Out(t)
	m.offset.Y = 0.25*flight - 0.7*fx.Arch(flight) - 0.1*fx.Arch(fx.Span(t, 0.65, 0.9))
	m.spin = 1.25 * fx.Tau * fx.InOut(flight)
	return m
}

// monsterFlip lands on its back, and rocks there.
func monsterFlip(t float32) monsterMove {
	m := monsterKnockedOut(t, 0.8)
	flight := fx.Span(t, 0, 0.5)
	m.offset.Y = 0.1*flight - 0.65*fx.Arch(flight)
	m.spin = fx.Tau/2*fx.In(flight) + 0.4*fx.Sin(14*fx.Span(t, 0.5, 1))*(1-t)
	return m
}

// monsterPop blows up, trembling, until it bursts.
func monsterPop(t float32) monsterMove {
	m := monsterKnockedOut(t, 0.8)
	m.swell = 0.3*fx.Out(fx.Span(t, 0, 0.75)) + 0.45*fx.Out(fx.Span(t, 0.78, 1))
	m.squash = 0.09 * t * fx.Sin(t*38)
	m.offset.Y = m.swell * 0.3
	return m
}

// monsterCrumble rattles, then drops into the heap that its dead frame shows.
func monsterCrumble(t float32) monsterMove {
	const collapse = 0.28
	m := monsterKnockedOut(t, 0.8)
	if t < collapse {
		m.frame = monsterActFrame(monster.Hit)
		m.offset.X, m.squash = 0.04*fx.Sin(t*90), 0.2*fx.In(fx.Span(t, 0.18, collapse))
		return m
	}
	m.squash = 0.16 * fx.Wobble(fx.Span(t, collapse, 0.85), 1.5)
	return m
}

// monsterAscend thins and floats up.
func monsterAscend(t float32) monsterMove {
	m := monsterKnockedOut(t, 0.45)
	m.offset = gfx.V(0.12*fx.Sin(t*8), -1.2*fx.In(t))
	m.squash = 0.2*fx.Arch(fx.Span(t, 0, 0.3)) - 0.4*fx.In(t)
	return m
}

// monsterNosedive is jolted up, reels, and drops flat.
func monsterNosedive(t float32) monsterMove {
	m := monsterKnockedOut(t, 0.8)
	fall := fx.Span(t, 0, 0.6)
	m.offset.Y = 0.15*fx.In(fall) - 0.4*fx.Arch(fall)
	m.spin = 0.45 * fx.Sin(fall*1.5*fx.Tau)
	m.squash = 0.35 * fx.Spring(fx.Span(t, 0.58, 1))
	return m
}

// monsterSomersault trips, and its speed rolls it on to its back.
func monsterSomersault(t float32) monsterMove {
	m := monsterKnockedOut(t, 0.8)
	roll := fx.Span(t, 0.08, 0.7)
	m.ahead = fx.Out(t)
	m.offset.Y = 0.1*roll - 0.4*fx.Arch(roll)
	m.spin = -fx.Tau / 2 * fx.Back(fx.InOut(roll))
	return m
}

// monsterMisfire splutters, then loops off into the sky.
func monsterMisfire(t float32) monsterMove {
	m := monsterKnockedOut(t, 0.8)
	loop := fx.In(fx.Span(t, 0.2, 1))
	m.spin = loop*fx.Tau + 0.12*fx.Sin(t*50)*(1-loop)
	m.offset = gfx.V(-0.7*fx.Sin(loop*fx.Tau), 0.5*fx.Cos(loop*fx.Tau)-0.5-1.2*loop)
	m.swell = -0.6 * loop
	return m
}

// monsterBellyFlop leaps one last time, and bounces until it lies flat.
func monsterBellyFlop(t float32) monsterMove {
	m := monsterKnockedOut(t, 0.85)
	leap, bounce := fx.Arch(fx.Span(t, 0, 0.4)), fx.Arch(fx.Span(t, 0.5, 0.7))
	m.offset.Y, m.spin = -0.5*leap-0.14*bounce, 0.3*leap-0.15*bounce
	m.squash = -0.12*leap + 0.35*fx.Arch(fx.Span(t, 0.38, 0.52)) + 0.45*fx.Spring(fx.Span(t, 0.68, 1))
	return m
}

// monsterQuake shakes itself apart, and its rubble melts into the ground.
func monsterQuake(t float32) monsterMove {
	m := monsterCrumble(t * 0.8)
	m.squash += 0.4 * fx.In(fx.Span(t, 0.65, 1))
	m.alpha = 1 - fx.Span(t, 0.85, 1)
	return m
}

// monsterThroes rears up writhing, and is whirled away to nothing.
func monsterThroes(t float32) monsterMove {
	m := monsterKnockedOut(t, 0.9)
	whirl := fx.In(fx.Span(t, 0.55, 1))
	m.swell = 0.12*fx.Out(fx.Span(t, 0, 0.4)) - 1.05*whirl
	m.offset.Y = -0.3*fx.Out(t) - 0.7*whirl
	m.spin = 0.14*fx.Sin(t*30)*(1-whirl) + 1.5*fx.Tau*whirl
	return m
}

// monsterTopple sways, then goes over like a felled tree.
func monsterTopple(t float32) monsterMove {
	m := monsterKnockedOut(t, 0.85)
	fall := fx.In(fx.Span(t, 0.3, 0.65))
	m.angle = -0.14*fx.Arch(fx.Span(t, 0, 0.35)) + 1.45*fall - 0.14*fx.Arch(fx.Span(t, 0.65, 0.85))
	m.offset = gfx.V(-0.4*fall, -0.3*fall)
	return m
}

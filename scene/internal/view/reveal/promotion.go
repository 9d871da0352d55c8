package reveal

import (
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/toon"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
	"mergekeep/sim/profile"
	"mergekeep/sim/replay"
)

// promotion is the subject of a tower that has reached five stars, or a level higher than any before.
// It changes its shape at the burst.
type promotion struct {
	honour
	from, to art.Tower
}

func promoted(p replay.Promotion, balance profile.Balance) Reward {
	const levelsPerTier = 5
	from, to := p.From, p.To
	tier := kind.Tier(min(to.Level/levelsPerTier, int(kind.Legendary)))
	if to.Star == defense.MaxStar && from.Star < defense.MaxStar {
		tier = kind.Legendary
	}
	s := &promotion{from: TowerLooks(from), to: TowerLooks(to)}
	plus := func(gain int64) string { return paint.Format("+%s", paint.Short(gain)) }
	s.panel = panel{heading: "reveal.tower", headingBlank: "attribute." + to.Attribute.String(), figures: []figure{
		{glyph.Shield, "reveal.level", int64(from.Level), int64(to.Level), paint.Short, plus},
		{glyph.Star, "reveal.stars", int64(from.Star), int64(to.Star), paint.Short, plus},
		{glyph.Sword, "reveal.damage", from.Damage, to.Damage, paint.Short, plus},
		{glyph.Bolt, "reveal.damage_per_second", from.DamagePerSecond, to.DamagePerSecond, paint.Short, plus},
	}}
	return Reward{Before: balance, After: balance, subject: s, tier: tier, seed: uint64(to.Damage)}
}

// TowerLooks is a promoted tower as it is drawn.
func TowerLooks(t replay.Tower) art.Tower {
	return art.Tower{Attribute: t.Attribute, Level: t.Level, Star: t.Star}
}

func samplePromotion(s Sample, rules *defense.Rules, balance profile.Balance) Reward {
	which := s.rollChest(rules).Card
	withFigures := func(level, star int) replay.Tower {
		built := defense.Tower{TowerTag: defense.TowerTag{Attribute: which.Attribute, Level: level, Star: star}}
		stats := rules.Stats(&built, &defense.Upgrades{})
		return replay.Tower{Attribute: which.Attribute, Level: level, Star: star, Damage: stats.Damage, DamagePerSecond: stats.DamagePerSecond(), Range: stats.Range}
	}
	level, star := [kind.TierCount]int{3, 6, 10, 15}[s.Tier], which.Star // Each of these levels has a new form.
	if s.Tier == kind.Legendary {
		star++
	}
	return promoted(replay.Promotion{From: withFigures(level-1, which.Star), To: withFigures(level, star)}, balance)
}

func (s *promotion) traits() traits {
	return honourTraits("reveal.tower", "reveal.prompt_promote", "reveal.promoted", 1.5)
}

// move hides the change of shape in light.
func (s *promotion) move(now *instant, p *pose) {
	if glow := afterglow(now); now.hasBurst() {
		p.wash = max(p.wash, 0.9*glow*glow)
	}
	s.honour.move(now, p)
}

func (s *promotion) meshes(m *models, _ kind.Tier, burst bool) []*gfx.Mesh {
	if burst {
		return m.tower(s.to)
	}
	return m.tower(s.from)
}

func (s *promotion) place(f *frame, meshes []*gfx.Mesh, scene *toon.Scene) {
	height := float32(2.95)
	if f.hasBurst() {
		height = 3.15
	}
	scene.Objects = append(scene.Objects, toon.Object{
		Mesh: meshes[0], Transform: f.pose.transform().Mul4(enlarged(meshes[0], height)), Wash: f.asLight(f.pose.wash), Tint: f.chargeTint(),
	})
}

func (s *promotion) drawIcon(c *paint.Canvas, _ kind.Tier, area gfx.Rect) {
	art.TowerIcon(c, s.to, area)
}

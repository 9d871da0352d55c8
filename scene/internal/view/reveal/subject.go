package reveal

import (
	"github.com/go-gl/mathgl/mgl32"

	"mergekeep/assets/model"
	"mergekeep/assets/model/tower"
	"mergekeep/assets/model/treasure"
	"mergekeep/scene/internal/art"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/toon"
	"mergekeep/sim/kind"
)

// models holds meshes on the GPU, by what they are of.
type models map[modelKey][]*gfx.Mesh

type modelKey struct {
	subject Subject
	tier    kind.Tier
	emblem  treasure.Emblem
	tower   art.Tower
}

// mostModels bounds what a long showcase keeps.
const mostModels = 24

func (m *models) load(key modelKey, build func() []model.Mesh) []*gfx.Mesh {
	if meshes, ok := (*m)[key]; ok {
		return meshes
	}
	if *m == nil || len(*m) >= mostModels {
		m.unload()
		*m = models{}
	}
	for _, mesh := range build() {
		(*m)[key] = append((*m)[key], gfx.LoadMesh(mesh))
	}
	return (*m)[key]
}

func (m *models) unload() {
	for _, meshes := range *m {
		for _, mesh := range meshes {
			mesh.Unload()
		}
	}
	*m = nil
}

// The order of a chest's meshes.
const chestBody, chestLid, bodyLining, lidLining, chestCore, chestHoard = 0, 1, 2, 3, 4, 5

// subjectMeshes gives the subject at a tier, before or after the burst.
func (f *frame) subjectMeshes(tier kind.Tier, after bool) []*gfx.Mesh {
	switch f.reward.subject {
	case MedalSubject:
		emblem := treasure.Stopwatch
		if medal, ok := f.reward.Medal(); ok {
			emblem = art.MedalEmblem(medal)
		}
		return f.view.models.load(modelKey{subject: MedalSubject, tier: tier, emblem: emblem}, func() []model.Mesh {
			return []model.Mesh{treasure.Medal(tier, emblem)}
		})
	case TowerSubject:
		if after {
			return f.towerMeshes(f.reward.to.Tower)
		}
		return f.towerMeshes(f.reward.from.Tower)
	}
	return f.view.models.load(modelKey{tier: tier}, func() []model.Mesh {
		c := treasure.NewChest(tier)
		return []model.Mesh{chestBody: c.Body, chestLid: c.Lid, bodyLining: c.BodyLining, lidLining: c.LidLining, chestCore: c.Core, chestHoard: c.Hoard}
	})
}

func (f *frame) towerMeshes(t art.Tower) []*gfx.Mesh {
	return f.view.models.load(modelKey{subject: TowerSubject, tower: t}, func() []model.Mesh {
		return []model.Mesh{tower.Whole(t.Attribute, tower.Form(t.Level), t.Star)}
	})
}

// enlarged scales a tower to stand a height tall, or less if it is very wide.
func enlarged(mesh *gfx.Mesh, height float32) mgl32.Mat4 {
	k := min(height/mesh.High[1], subjectWidth*0.85/(mesh.High[0]-mesh.Low[0]))
	return mgl32.Scale3D(k, k, k)
}

func (f *frame) drawSubject() {
	if f.onHeroStage() {
		return
	}
	meshes, whole := f.subjectMeshes(f.tier, f.hasBurst()), f.pose.transform()
	wash := f.wash()
	// Light shows best against the dark, and a dim subject's shaking does not flicker.
	dim := gfx.White.Mix(f.colors.Shadow, 0.66*fx.InOut(fx.Span(f.tension(), 0, 0.5)))
	scene := f.scene(&f.stage, wash)
	scene.Vanish = f.giveWay()
	add := func(o toon.Object) { scene.Objects = append(scene.Objects, o) }
	switch f.reward.subject {
	case MedalSubject:
		const lift, size = 0.32, 0.92
		add(toon.Object{Mesh: meshes[0], Transform: whole.Mul4(mgl32.Translate3D(0, lift, 0)).Mul4(mgl32.Scale3D(size, size, size)), Wash: wash})
	case TowerSubject:
		height := float32(2.95)
		if f.hasBurst() {
			height = 3.15
		}
		add(toon.Object{Mesh: meshes[0], Transform: whole.Mul4(enlarged(meshes[0], height)), Wash: wash, Tint: dim})
	default:
		lid, leak := whole.Mul4(treasure.LidTurn(f.pose.lid)), fx.Clamp(f.pose.leak)
		light := f.Ink().Mix(f.colors.Main, fx.Span(leak, 0.25, 0.6)).Mix(f.colors.Light, fx.Span(leak, 0.5, 1)).Mix(paint.Cream, 0.7*f.tension())
		add(toon.Object{Mesh: meshes[chestBody], Transform: whole, Wash: wash, Tint: dim})
		add(toon.Object{Mesh: meshes[chestLid], Transform: lid, Wash: wash, Tint: dim.Mix(paint.Deepen(f.colors.Backdrop), 0.42*f.pillar())})
		add(toon.Object{Mesh: meshes[bodyLining], Transform: whole, Tint: light.Mix(f.Ink(), 0.7*f.revealing)})
		add(toon.Object{Mesh: meshes[lidLining], Transform: lid, Tint: light.Mix(f.Ink(), f.pillar())})
		if f.hasBurst() {
			add(toon.Object{Mesh: meshes[chestHoard], Transform: whole, Wash: wash})
		} else {
			add(toon.Object{Mesh: meshes[chestCore], Transform: whole, Tint: light})
		}
		scene.Lamp = f.hot().Fade(leak * fx.Clamp(f.pose.lid*3) * 0.4)
		scene.LampAt = mgl32.TransformCoordinate(mgl32.Vec3{0, treasure.MouthHeight + 0.2, 0}, whole)
		scene.Bloom *= 1 + f.tension()
	}
	f.Toon.Draw(&scene)
	f.view.objects = scene.Objects
}

// wash turns the subject to light while it changes. That also calms its turning stripes, which
// would flicker, so with flashes off it is still there, in a colour no brighter than the backdrop.
func (f *frame) wash() gfx.Color {
	changing := fx.InOut(fx.Span(f.upgrading, 0, leapsAt+0.08)) * (1 - fx.InOut(fx.Span(f.upgrading, landsAt, landsAt+0.24)))
	amount := 0.85*changing + 0.5*fx.Pulse(f.sinceBurst, 0.01, 0.2)
	switch fading := 1 - fx.InOut(fx.Span(f.sinceBurst, 0.1, 0.6)); {
	case f.reward.subject == MedalSubject:
		amount = max(amount, 0.9*fx.InOut(fx.Span(f.charging, 0.35, 0.75))*fading)
	case f.reward.subject == TowerSubject && f.hasBurst():
		amount = max(amount, 0.9*fading*fading)
	}
	return f.asLight(amount)
}

func (f *frame) asLight(amount float32) gfx.Color {
	return f.colors.Backdrop.Mix(f.colors.Light, f.Comfort.Flashes).Fade(amount)
}

// scene is an empty scene under the tier's light. Outlines thin with the subject, but less than it shrinks,
// and the inner ones fade under its wash.
func (f *frame) scene(s *stage, wash gfx.Color) toon.Scene {
	const fullSize = 180 // a model unit's length at which lines have the look's widths
	power, lines := f.colors.Power, f.Lines().Scale(f.Scale()*min(0.3+0.7*s.unit/fullSize, 1))
	lines.Contour *= 1 - wash.A
	lines.Seam *= 1 - wash.A
	return toon.Scene{
		Camera: s.camera, Objects: f.view.objects[:0],
		Lines: lines,
		Rim:   f.colors.Light.Fade(0.55 + 0.45*power),
		Bloom: (0.35 + 0.6*power) * f.Look.Intensity.Glow,
	}
}

// onSubject is where a point of the subject's model falls on the screen.
func (f *frame) onSubject(x, y, z float32) gfx.Vec2 {
	return f.stage.camera.Project(mgl32.TransformCoordinate(mgl32.Vec3{x, y, z}, f.pose.transform()), f.Size)
}

// mouth is the middle of the chest's opening.
func (f *frame) mouth() gfx.Vec2 { return f.onSubject(0, treasure.MouthHeight, 0.1) }

package scene

import (
	"context"
	"image"

	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/view/reveal"
	"mergekeep/shaders"
)

// Studio opens the shader studio on a pack's folder. Like Title, it returns when the window is closed.
// Unsaved is then handed a line for each control that had moved since the last save.
func Studio(ctx context.Context, config Config, pack shaders.Pack, unsaved func(line string)) error {
	config.Settings.Pack = "" // the studio's own controls keep the built-in look
	return live(ctx, config, screen.Studio{Pack: pack, Unsaved: unsaved}, nil)
}

func (a *app) ExportReveal(sample reveal.Sample, pack shaders.Pack, portrait bool) {
	c := &a.ctx
	a.queueExport(&export{title: pack.Title(), order: ExportOrder{
		Reveal: Reveal{Subject: subjectNames[sample.Subject], Tier: sample.Tier, Seed: sample.Seed}, Pack: string(pack),
		Format: "mp4", Portrait: portrait, Modest: a.quality.slow,
		Language: string(c.Settings.Language.Resolve(a.config.SystemLanguage)), ReducedMotion: c.Comfort.ReducedMotion,
	}})
}

func (a *app) SaveStill(picture image.Image) {
	if exporter := a.config.Exporter; exporter != nil {
		a.exports.inBackground(nil, func() (string, error) { return exporter.SaveScreenshot(picture) })
	}
}

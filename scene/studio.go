package scene

import (
	"context"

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
	a.queueExport(pack.Title(), ExportOrder{
		Reveal: Reveal{Subject: subjectNames[sample.Subject], Tier: sample.Tier, Seed: sample.Seed},
		Format: "mp4", Portrait: portrait, Pack: string(pack),
	})
}

// Package vault is the screen that holds the unopened chests, and sells chests, maps and skins.
// It changes the profile and stores it before any reveal begins.
package vault

import (
	"mergekeep/assets/synth"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/landscape"
	"mergekeep/scene/internal/view/reveal"
	"mergekeep/sim/profile"
)

const tallestLandscape = 960

type vault struct {
	entrance screen.Entrance
	scroll   ui.Scroll
	lands    [profile.ThemeCount]landscape.Picture
	wardrobe *wardrobe // while that page is open
}

// New opens the Vault.
func New(*screen.Context) screen.Screen { return &vault{} }

// Poses lists the screen's typical states.
func Poses() []screen.Pose {
	return []screen.Pose{
		{Name: "vault", Open: func(ctx *screen.Context) (screen.Screen, error) {
			ctx.Profile.Observe(profile.Facts{Victory: true})
			return New(ctx), nil
		}},
		{Name: "vault-empty", Open: func(ctx *screen.Context) (screen.Screen, error) {
			*ctx.Profile = *profile.New(1)
			return New(ctx), nil
		}},
		wardrobePose("vault-castles", profile.CastleSlot), wardrobePose("vault-chests", profile.ChestSlot), wardrobePose("vault-pennants", profile.PennantSlot),
	}
}

// wardrobePose owns a slot's first skin, and is trying on its last.
func wardrobePose(name string, slot profile.Slot) screen.Pose {
	return screen.Pose{Name: name, Open: func(ctx *screen.Context) (screen.Screen, error) {
		skins := profile.SkinsFor(slot)
		ctx.Profile.Coins += skins[1].Price()
		ctx.Profile.Runs = max(ctx.Profile.Runs, 4)
		if err := ctx.Profile.Wear(slot, skins[1]); err != nil {
			return nil, err
		}
		w := newWardrobe(ctx.Profile, slot)
		w.tried = len(skins) - 1
		return &vault{wardrobe: w}, nil
	}}
}

func (v *vault) Close(*screen.Context) {
	for i := range v.lands {
		v.lands[i].Close()
	}
	v.closeWardrobe()
}

func (v *vault) closeWardrobe() {
	if v.wardrobe != nil {
		v.wardrobe.preview.close()
		v.wardrobe = nil
	}
}

func (v *vault) Frame(ctx *screen.Context) {
	const gap, leastPortrait, skinsHeight = screen.Gap, 1400, 180
	ctx.Mixer.SetMusic(synth.TitleMusic, 0)
	v.entrance.Advance(ctx)
	ctx.Wallpaper(gfx.Hex(0xA845E6), gfx.Hex(0x2C1260))
	if v.wardrobe != nil {
		if v.wardrobe.frame(ctx) {
			v.closeWardrobe()
		}
		return
	}
	body := ctx.Header(ctx.T("menu.vault"), &v.entrance, 1800)
	if !ctx.Portrait() {
		body = gfx.Centered(body.Center(), body.W, min(body.H, tallestLandscape))
		v.drawShop(ctx, ui.CutRight(&body, body.W*0.27, gap))
		wares := ui.CutBottom(&body, body.H*0.43, gap)
		v.drawSkinButtons(ctx, ui.CutRight(&wares, wares.W*0.24, gap), 1, profile.SlotCount)
		v.drawThemes(ctx, wares)
		v.drawShelf(ctx, body)
		return
	}
	ctx.Scrolled(ui.Named("vault-page"), body, &v.scroll, max(body.H, leastPortrait), func(page gfx.Rect) {
		v.drawSkinButtons(ctx, ui.CutBottom(&page, skinsHeight, gap), profile.SlotCount, 1)
		height := page.H
		v.drawShelf(ctx, ui.CutTop(&page, height*0.35, gap))
		v.drawShop(ctx, ui.CutTop(&page, height*0.35, gap))
		v.drawThemes(ctx, page)
	})
}

// open pays count chests from a place in the Vault, and shows them as one reveal, followed by any
// medals that they earned.
func open(ctx *screen.Context, place, count int) {
	var receipts []profile.Receipt
	for range count {
		receipt, err := ctx.Profile.Open(place)
		if err != nil {
			break
		}
		receipts = append(receipts, receipt)
	}
	if len(receipts) == 0 {
		return
	}
	rewards := []reveal.Reward{reveal.Chests(receipts...)}
	for _, receipt := range receipts {
		for _, medal := range receipt.Medals {
			rewards = append(rewards, reveal.Medal(medal, ctx.Profile.Balance))
		}
	}
	ctx.SaveProfile()
	ctx.Open(screen.Reveal{Rewards: rewards})
}

package art

import (
	"mergekeep/assets/model/trophy"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/glyph"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/toon"
	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
)

// BannerAspect is a banner's height over its width.
const BannerAspect = 1.15

// BannerIcon fits a card's banner into an area: its tower and stars on cloth of its attribute's colour.
// The zero card gives the plain banner.
func BannerIcon(c *paint.Canvas, which loot.Card, area gfx.Rect) {
	const leastForStars = 100
	height := min(area.H, area.W*BannerAspect)
	area = gfx.Centered(area.Center(), height/BannerAspect, height)
	propIcon(c, toon.Key{Name: "banner", Variant: [3]int16{int16(which.Attribute)}}, area, func(key toon.Key) toon.Figure {
		color := gfx.Hex(0xFFFFFF)
		if attribute := kind.Attribute(key.Variant[0]); attribute != kind.Plain {
			color = paint.AttributeColor(attribute)
		}
		return toon.Figure{Mesh: trophy.Banner(uint32(255*color.R)<<16 | uint32(255*color.G)<<8 | uint32(255*color.B)), Pitch: 4, Line: 0.07}
	})
	if which == (loot.Card{}) {
		c.Text(glyph.Shield, area.At(0.5, 0.47), paint.TextStyle{Size: height * 0.36, Color: paint.Cream, Lower: paint.Gold, Align: paint.Center})
		return
	}
	TowerIcon(c, Tower{Attribute: which.Attribute, Level: 2, Star: which.Star}, gfx.Centered(area.At(0.5, 0.42), height*0.56, height*0.56))
	if height >= leastForStars {
		const stars = glyph.Star + glyph.Star + glyph.Star + glyph.Star
		c.Text(stars[:which.Star*len(glyph.Star)], area.At(0.5, 0.73), paint.TextStyle{Size: height * 0.115, Color: paint.Cream, Lower: paint.Gold, Align: paint.Center})
	}
}

// RankIcon fits a rank's crest into an area. Its metal goes from bronze to gold, and its colour from green to red.
func RankIcon(c *paint.Canvas, rank int, area gfx.Rect) {
	grade := min((rank-1)/3, len(crests)-1)
	propIcon(c, toon.Key{Name: "crest", Variant: [3]int16{int16(grade)}}, area, func(key toon.Key) toon.Figure {
		crest := crests[key.Variant[0]]
		return toon.Figure{Mesh: trophy.Crest(crest.place, crest.color), Pitch: 4, Line: 0.08}
	})
	side := min(area.W, area.H)
	c.Text(paint.Whole(rank), area.At(0.5, 0.47), paint.TextStyle{Size: side * 0.5, Lower: paint.Cream, Align: paint.Center, MaxWidth: side * 0.62})
}

var crests = [...]struct {
	place int
	color uint32
}{{2, 0x3CB84A}, {1, 0x2F7BEA}, {0, 0x9A4BE8}, {0, 0xE8304A}}

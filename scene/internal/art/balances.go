package art

import (
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/paint"
	"mergekeep/sim/profile"
)

// BalanceIcons gives where Balances puts the coin and the gem, for things to fly to.
func BalanceIcons(area gfx.Rect) (coin, gem gfx.Vec2) {
	return gfx.V(area.X+area.H*0.45, area.Center().Y), gfx.V(area.Center().X+area.H*0.5, area.Center().Y)
}

// Balances draws the coins and the gems side by side, in an area about six times as wide as it is
// high. Each swells by its bounce, which is 0 at rest.
func Balances(c *paint.Canvas, area gfx.Rect, balance profile.Balance, coinBounce, gemBounce float32) {
	balances(c, area, Coin, balance, coinBounce, gemBounce)
}

// RunBalances is Balances with a run's gold in place of the profile's coins.
func RunBalances(c *paint.Canvas, area gfx.Rect, balance profile.Balance, goldBounce, gemBounce float32) {
	balances(c, area, func(c *paint.Canvas, at gfx.Vec2, radius, _ float32) { Gold(c, at, radius) }, balance, goldBounce, gemBounce)
}

type moneyIcon func(c *paint.Canvas, at gfx.Vec2, radius, spin float32)

func balances(c *paint.Canvas, area gfx.Rect, coinIcon moneyIcon, balance profile.Balance, coinBounce, gemBounce float32) {
	pill := func(icon gfx.Vec2, amount int64, bounce float32, draw moneyIcon) {
		h := area.H
		well := gfx.R(icon.X-h*0.1, icon.Y-h*0.38, area.W/2-h*0.5, h*0.76)
		c.PushScale(well.Center(), 1+bounce*0.1, 1)
		c.Box(well, paint.BoxStyle{Top: gfx.Hex(0x1F1648), Bottom: gfx.Hex(0x35287A), Radius: h * 0.3, Line: h * 0.055, Inset: h * 0.16})
		c.Text(paint.Short(amount), gfx.V(well.X+well.W-h*0.24, icon.Y), paint.TextStyle{
			Size: h * 0.52, Align: paint.Right, MaxWidth: well.W - h*0.85, Color: gfx.White.Mix(paint.Gold, fx.Clamp(bounce)),
		})
		c.Pop()
		draw(c, icon, h*0.42*(1+bounce*0.3), 0)
	}
	coin, gem := BalanceIcons(area)
	pill(coin, balance.Coins, coinBounce, coinIcon)
	pill(gem, balance.Gems, gemBounce, Gem)
}

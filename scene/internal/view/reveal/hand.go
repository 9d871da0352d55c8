package reveal

import (
	"mergekeep/scene/internal/art"
	cards "mergekeep/scene/internal/card"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/sim/kind"
	"mergekeep/sim/profile"
)

// drawCards flies each card out of the chest along a curve; it overshoots, wobbles into place and is then still.
func (f *frame) drawCards() {
	const overshoot = 0.1
	from := f.mouth()
	for turn := range f.reward.cards {
		i, leaves := f.layout.dealt(turn), cardLeaves(turn, len(f.reward.cards))
		if f.revealing <= leaves {
			continue
		}
		home := f.layout.card(i)
		flight := fx.Span(f.revealing, leaves, leaves+cardFlight)
		landed := (f.revealing - leaves - cardFlight) / cardWobble
		over := gfx.V(fx.Lerp(from.X, home.Center().X, 0.75), home.Y+home.H*0.15)
		at := fx.Curve(from, over, home.Center(), fx.InOut(flight))
		lean := (home.Center().X - from.X) / f.Size.X
		tilt := 0.09 + 0.2*lean
		angle, scale := fx.Lerp(-2.4*lean, tilt, fx.Out(flight)), fx.Lerp(0.15, 1+overshoot, fx.Out(flight))
		if landed >= 0 {
			ring := fx.Wobble(landed, 1.75)
			angle, scale = tilt*ring, 1+overshoot*ring
		}
		// On collecting, each swells and is gone, the money first.
		gone := fx.Span(f.collecting-0.35*float32(i)/float32(len(f.reward.cards)), 0.05, 0.3)
		scale *= fx.Back(1 - gone)
		if gone >= 1 {
			continue
		}

		pop := fx.Pulse(landed, 0.05, 0.9)
		f.Glow(at, home.W*1.2, home.H, f.colors.Light.Fade(0.6*pop*f.Comfort.Flashes))
		f.PushMotion(gfx.Place(at, angle, scale, scale), 1)
		f.drawCard(f.reward.cards[i], gfx.Centered(gfx.Vec2{}, home.W, home.H), fx.InOut(fx.Span(f.revealing-leaves, 0, cardFlight+rollLength)))
		f.Pop()
	}
}

// drawCard draws a card whose number has rolled up by a share of the way.
func (f *frame) drawCard(c card, area gfx.Rect, rolled float32) {
	amount := between(min(c.amount, 1), c.amount, rolled)
	switch c.kind {
	case coinCard:
		cards.Coins(f.Canvas, area, amount)
	case gemCard:
		cards.Gems(f.Canvas, area, amount)
	case itemCard:
		cards.Item(f.Canvas, area, c.tier, c.item, amount)
	case moreCard:
		cards.More(f.Canvas, area, amount)
	case towerCard:
		if c.tier >= kind.Rare {
			cards.Foil(f.Canvas, area, f.time)
		}
		cards.Tower(f.Canvas, area, c.tower, int(amount))
	}
	const stampFall = 0.08
	if fall := fx.Span(f.revealing, stampsAt-stampFall, stampsAt); c.isNew && fall > 0 {
		cards.NewBadge(f.Canvas, area, 1+1.6*(1-fx.In(fall))-0.2*fx.Wobble((f.revealing-stampsAt)/(1-stampsAt), 1.25), fall)
	}
}

// between rolls a number, and is exact at both ends.
func between(from, to int64, t float32) int64 {
	if t >= 1 {
		return to
	}
	return from + int64(float64(to-from)*float64(t))
}

const flyingSize = 30

// purse is one kind of money on its way from its card to its balance.
type purse struct {
	card, pieces int
}

var coinPurse, gemPurse = purse{0, flyingCoins}, purse{1, flyingGems}

// arrived gives the share of the pieces that have reached the balance, and its bounce from the latest.
func (f *frame) arrived(p purse) (share, bounce float32) {
	if f.reward.subject != ChestSubject {
		return 0, 0
	}
	for i := range p.pieces {
		if age := f.collecting - moneyLeaves(i, p.pieces) - moneyFlight; age >= 0 {
			share, bounce = float32(i+1)/float32(p.pieces), fx.Wobble(age/0.17, 0.75)
		}
	}
	return share, bounce
}

// balance is what the top bar shows.
func (f *frame) balance() profile.Balance {
	coins, _ := f.arrived(coinPurse)
	gems, _ := f.arrived(gemPurse)
	before, after := f.reward.Before, f.reward.After
	return profile.Balance{Coins: between(before.Coins, after.Coins, coins), Gems: between(before.Gems, after.Gems, gems)}
}

func (f *frame) drawBalances() {
	area, _, _ := TopBar(f.Canvas)
	_, coinBounce := f.arrived(coinPurse)
	_, gemBounce := f.arrived(gemPurse)
	art.Balances(f.Canvas, area.Move(f.view.Setting.BalancesMoved), f.balance(), coinBounce, gemBounce)
}

// drawMoneyInFlight sends coins and gems along Bézier curves to the balances.
func (f *frame) drawMoneyInFlight() {
	if f.reward.subject != ChestSubject || f.collecting <= 0 {
		return
	}
	area, _, _ := TopBar(f.Canvas)
	coinIcon, gemIcon := art.BalanceIcons(area.Move(f.view.Setting.BalancesMoved))
	fly := func(p purse, to gfx.Vec2) {
		home := f.layout.card(p.card)
		for i := range p.pieces {
			t := (f.collecting - moneyLeaves(i, p.pieces)) / moneyFlight
			if t <= 0 || t >= 1 {
				continue
			}
			d := f.dice(flyingMoney, p.card*flyingCoins+i)
			pull := home.Center().Add(gfx.V(d.Between(-0.8, 1.6), d.Between(0.6, 2)).Mul(home.W))
			path := func(t float32) gfx.Vec2 { return fx.Curve(home.Center(), pull, to, fx.Lerp(t, fx.In(t), 0.6)) }
			left := float32(1)
			if f.view.Setting.bare() { // with no balance to land in, it dwindles away
				left -= fx.Span(t, 0.6, 1)
			}
			f.Streak(path(max(t-0.1, 0)), path(t), flyingSize*0.7, f.colors.Light.Fade(0.7*left))
			f.PushScale(path(t), left, 1)
			drawMoney(f.Canvas, p == gemPurse, path(t), flyingSize*(0.8+0.5*fx.Arch(t)), t*1.5)
			f.Pop()
		}
	}
	fly(coinPurse, coinIcon)
	fly(gemPurse, gemIcon)
}

package field

import (
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
)

// clock is what an effect ages by.
type clock uint8

const (
	// gameClock freezes in a pause, and races at 5×.
	gameClock clock = iota
	// pacedClock freezes too, but never runs faster than the viewer's own time. It is for whatever
	// must be read, or is large enough to flash.
	pacedClock
	// wallClock is presentation time, which runs on through a pause.
	wallClock
)

type layer uint8

const (
	fieldLayer layer = iota
	overlay
	bannerLayer
)

// effect is one storyboard, and the events that start it.
type effect struct {
	on    kinds
	when  func(*defense.Event) bool // nil takes them all
	life  float32                   // seconds
	clock clock
	layer layer
	limit limit
	play  func(*stage, moment)
}

// limit thins an effect in a crowd: at most count start in each window of presentation time, at
// least apart field pixels from each other. The windows lie on a fixed grid, so what is let in does
// not depend on the distant past. The zero limit lets everything in.
type limit struct {
	count  int
	window float64
	apart  int32
	// pools adds the amount of an event that is kept out to the nearest one that got in.
	pools bool
}

// flashWindow keeps whatever starts once in it to three flashes in any second.
const flashWindow = 0.5

type kinds uint64

func on(list ...defense.EventKind) (set kinds) {
	for _, k := range list {
		set |= 1 << k
	}
	return set
}

// The lives of effects whose storyboards or neighbours need them.
const (
	healSeconds      = 1.4
	deathSeconds     = 0.55
	bossDeathSeconds = 2.2
	entranceSeconds  = 3
	victorySeconds   = 6
	waveSeconds      = 2.4
)

// effects lists every effect, in the order that they are drawn within a layer.
var effects = [...]effect{
	{on: on(defense.EventBlast), life: 3, limit: limit{count: 3, window: flashWindow, apart: 120}, play: (*stage).scorch},
	{on: on(defense.EventKill), life: 2.5, limit: limit{count: 2, window: 0.1}, play: (*stage).splat},
	{on: on(defense.EventShot), life: 0.2, limit: limit{count: 10, window: 0.1}, play: (*stage).muzzleFlash},
	{on: on(defense.EventHit), when: isDirect, life: 0.45, limit: limit{count: 6, window: 0.1}, play: (*stage).impact},
	{on: on(defense.EventBlast), life: 0.4, clock: pacedClock, limit: limit{count: 2, window: 0.125, apart: 60}, play: (*stage).bombPop},
	{on: on(defense.EventBlast), life: 0.9, clock: pacedClock, limit: limit{count: 3, window: flashWindow, apart: 260}, play: (*stage).explosion},
	{on: on(defense.EventHit, defense.EventBlast), when: isCritical, life: 0.35, clock: pacedClock, limit: limit{count: 3, window: flashWindow, apart: 120}, play: (*stage).critical},
	{on: on(defense.EventHit), when: isBite, life: 1.5, limit: limit{count: 3, window: flashWindow, apart: 20}, play: (*stage).bite},
	{on: on(defense.EventPromote), life: 0.9, clock: pacedClock, limit: limit{count: 2, window: flashWindow}, play: (*stage).promotion},
	{on: on(defense.EventHeal), life: healSeconds, clock: pacedClock, limit: limit{count: 2, window: flashWindow, pools: true}, play: (*stage).bloodFlight},
	{on: on(defense.EventKill), when: isMinion, life: deathSeconds, limit: limit{count: 24, window: 0.1}, play: (*stage).corpse},
	{on: on(defense.EventKill), when: isMinion, life: deathSeconds, limit: limit{count: 4, window: 0.1}, play: (*stage).deathPuff},
	{on: on(defense.EventKill), when: isBoss, life: bossDeathSeconds, clock: wallClock, play: (*stage).bossDeath},
	{on: on(defense.EventBossSpawn), life: 1.6, play: (*stage).bossLanding},
	{on: on(defense.EventCastleHit), life: 0.5, clock: pacedClock, limit: limit{count: 1, window: flashWindow}, play: (*stage).castleJolt},
	{on: on(defense.EventCastleHit), life: 0.6, limit: limit{count: 1, window: 0.1}, play: (*stage).castleChips},
	{on: on(defense.EventGameOver), life: FallSeconds + 1.5, clock: wallClock, play: (*stage).castleFall},

	{on: on(defense.EventPlace, defense.EventMove), life: 0.7, clock: wallClock, play: (*stage).landing},
	{on: on(defense.EventMove, defense.EventReturn, defense.EventDiscard), life: 0.5, clock: wallClock, play: (*stage).departure},
	{on: on(defense.EventMerge), life: 1.3, clock: wallClock, play: (*stage).merge},
	{on: on(defense.EventUpgrade), when: isBought, life: 0.8, clock: wallClock, limit: limit{count: 2, window: flashWindow}, play: (*stage).upgrade},
	{on: on(defense.EventUpgrade), when: isAuto, life: 0.7, clock: pacedClock, limit: limit{count: 3, window: flashWindow, apart: 1}, play: (*stage).autoUpgrade},
	{on: on(defense.EventStar), when: isOnField, life: 1.4, clock: wallClock, play: (*stage).newStar},
	{on: on(defense.EventEquip, defense.EventItemMerge), when: isOnField, life: 0.8, clock: wallClock, layer: overlay, play: (*stage).equip},

	{on: on(defense.EventHit, defense.EventBurn), when: isOrdinary, life: 0.85, clock: pacedClock, limit: limit{count: 7, window: flashWindow, apart: 130, pools: true}, play: (*stage).damageNumber},
	{on: on(defense.EventHit), when: isCrit, life: 0.95, clock: pacedClock, limit: limit{count: 2, window: flashWindow, apart: 220, pools: true}, play: (*stage).critNumber},
	{on: on(defense.EventCastleHit), life: 0.9, clock: pacedClock, limit: limit{count: 1, window: flashWindow, pools: true}, play: (*stage).castleNumber},

	{on: on(defense.EventKill), when: paysPlainly, life: 1.2, clock: wallClock, layer: overlay, limit: limit{count: 3, window: 0.25, pools: true}, play: (*stage).coins},
	{on: on(defense.EventKill), when: paysRichly, life: bossBurstSeconds + 1.9, clock: wallClock, layer: overlay, limit: limit{count: 1, window: 1, pools: true}, play: (*stage).jackpot},
	{on: on(defense.EventItemDrop), life: 1.7, clock: wallClock, layer: overlay, limit: limit{count: 4, window: flashWindow}, play: (*stage).itemDrop},
	{on: on(defense.EventChestDrop), life: bossBurstSeconds + 2.5, clock: wallClock, layer: overlay, play: (*stage).chestDrop},
	{on: on(defense.EventVictory), life: victorySeconds, clock: wallClock, layer: bannerLayer, play: (*stage).victory},
	{on: on(defense.EventWaveStart), life: waveSeconds, clock: wallClock, layer: bannerLayer, limit: limit{count: 1, window: 1}, play: (*stage).waveBanner},
	{on: on(defense.EventBossSpawn), life: entranceSeconds, clock: wallClock, layer: bannerLayer, limit: limit{count: 1, window: 1}, play: (*stage).bossBanner},
}

func isBoss(e *defense.Event) bool   { return e.Enemy.Kind == defense.Boss }
func isMinion(e *defense.Event) bool { return !isBoss(e) }

// isDirect leaves out the hits of a blast, which is shown and sounded once for all of its victims.
func isDirect(e *defense.Event) bool {
	return e.Kind != defense.EventHit || e.Tower.Attribute != kind.Bomb
}

func isBite(e *defense.Event) bool     { return e.Tower.Attribute == kind.Blood }
func isCrit(e *defense.Event) bool     { return e.Crit }
func isOrdinary(e *defense.Event) bool { return !e.Crit }
func isCritical(e *defense.Event) bool { return e.Crit && isDirect(e) }
func isAuto(e *defense.Event) bool     { return e.Auto }
func isBought(e *defense.Event) bool   { return !e.Auto }
func isOnField(e *defense.Event) bool  { return e.Tower.OnField }

// isJackpot leaves out the common threefold bounty, which only throws more coins.
func isJackpot(e *defense.Event) bool { return e.Count >= 10 && e.Amount > 0 }
func paysRichly(e *defense.Event) bool {
	return isJackpot(e) && !e.Enemy.Swarm || isBoss(e) && e.Amount > 0
}
func paysPlainly(e *defense.Event) bool { return e.Amount > 0 && !paysRichly(e) }

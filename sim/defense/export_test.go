package defense

import "mergekeep/sim/kind"

// These let tests stage a scene, where play would leave it to luck.

func (g *Game) GiveTower(level, star int, attribute kind.Attribute) ID {
	return g.addTower(level, star, attribute).ID
}

func (g *Game) GiveItem(itemKind kind.Item, percent int) ID { return g.addItem(itemKind, percent).ID }

// SendEnemy starts an enemy at column x, level with the gate.
func (g *Game) SendEnemy(level, star, x int) ID {
	g.addEnemy(EnemyTag{Kind: g.Rules.Enemies.KindAt(level), Level: level, Star: star}, At(x, GateY))
	return g.LastID
}

// The limits that the tests outside the package reach.
const (
	MaxField = maxField
	MaxItems = maxItems
)

func (r *WaveRules) Wave(number int) Wave { return r.numbered(number) }

// SendMonster starts a monster of the present wave in the middle of the first road, so many pixels from the gate.
func (g *Game) SendMonster(s Species, fromGate int) ID {
	a := g.arrivalOnRoad(s, 0, int32(fromGate*Px))
	a.boss = s >= Croak
	g.addMonster(a)
	e := &g.Enemies[len(g.Enemies)-1]
	e.Lane, e.Pos = Point{}, a.from
	if e.Flying {
		e.Bearing, e.Distance = bearingOf(e.Pos, gate)
	} else {
		g.putOnRoad(e)
	}
	return e.ID
}

func (g *Game) GiveRelic(id RelicID) { g.takeRelic(id) }

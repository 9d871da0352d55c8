package rules

import (
	"fmt"
	"regexp"
	"slices"

	"mergekeep/sim"
	"mergekeep/sim/defense"
	"mergekeep/sim/profile"
)

// The limits of rules with roads, which keep every tick and every placing short.
const (
	maxMaps       = 16
	maxRoads      = 4
	maxRoadPoints = 40
	maxRoadLength = 20_000 // pixels
	minRoadLength = 300
	maxPatches    = 8
	maxSteps      = 100 // of one upgrade
	maxTwists     = 25  // of the ranks, and of the daily
	maxBosses     = 50
	maxTableWaves = 100
)

// mapName is also what a replay's summary allows.
var mapName = regexp.MustCompile(`^[a-z]{1,16}$`)

func (c *checker) roadSiege(r *defense.Rules) {
	c.require(len(r.Pools.Attributes) > 0, "pools.attributes", "needs at least one attribute")
	c.require(len(r.Pools.Items) > 0, "pools.items", "needs at least one item")
	for i, attribute := range r.Pools.Attributes {
		c.require(attribute != 0, entry("pools.attributes", i), "cannot be none: lower towers.attribute_chance instead")
	}
	c.shop(&r.Shop)
	c.campaign(&r.Campaign)
	c.monsters(&r.Monsters)
	c.require(len(r.Maps) > 0 && len(r.Maps) <= maxMaps, "maps", "needs 1 to %d maps", maxMaps)
	for i := range r.Maps {
		key, m := entry("maps", i), &r.Maps[i]
		c.require(!slices.ContainsFunc(r.Maps[:i], func(other defense.Map) bool { return other.Name == m.Name }), key+".name", "%q is used twice", m.Name)
		c.battlefield(key, m)
	}
	c.relics(r.Relics)
	c.twists("ranks", r.Ranks, r.Relics)
	c.twists("twists", r.Twists, r.Relics)
}

func (c *checker) twists(list string, twists []defense.Twist, relics []defense.Relic) {
	if len(twists) > maxTwists {
		c.require(false, list, "has more than %d entries", maxTwists)
		return
	}
	for i, twist := range twists {
		key := entry(list, i)
		c.id(key, twist.ID, slices.ContainsFunc(twists[:i], func(other defense.Twist) bool { return other.ID == twist.ID }))
		c.require(!lacksRelic(twist, relics), key+".relic", "no relic has the id %q", twist.Relic)
	}
}

func lacksRelic(twist defense.Twist, relics []defense.Relic) bool {
	return twist.Relic != "" && !slices.ContainsFunc(relics, func(r defense.Relic) bool { return r.ID == twist.Relic })
}

// entry is the key of a list's i-th value, counted from 0.
func entry(list string, i int) string { return fmt.Sprintf("%s[%d]", list, i+1) }

func (c *checker) shop(s *defense.ShopRules) {
	for _, ladder := range []struct {
		name  string
		steps defense.Ladder
		most  int
	}{
		{"summon_level", s.SummonLevel, maxSteps}, {"tower_limit", s.TowerLimit, maxSteps}, {"castle", s.Castle, maxSteps},
		{"power", s.Power, maxSteps}, {"speed", s.Speed, maxSteps}, {"own_power", s.OwnPower, maxSteps},
		{"own_speed", s.OwnSpeed, maxSteps}, {"own_range", s.OwnRange, maxSteps}, {"star", s.Star, defense.MaxStar - 1},
	} {
		c.require(len(ladder.steps.Prices) <= ladder.most, "shop."+ladder.name+".prices", "has more than %d prices", ladder.most)
	}
}

func (c *checker) campaign(r *defense.CampaignRules) {
	c.require(len(r.Table) > 0 && len(r.Table) <= maxTableWaves, "campaign.table", "needs 1 to %d waves", maxTableWaves)
	c.require(len(r.Bosses) > 0 && len(r.Bosses) <= maxBosses && !slices.Contains(r.Bosses, defense.NoSpecies), "campaign.bosses", "needs 1 to %d species, and no empty name", maxBosses)
	c.require(r.SwarmPacks <= r.Packs, "campaign.swarm_packs", "%d is above packs, which is %d", r.SwarmPacks, r.Packs)
	const tooLate = "must be less than campaign.seconds"
	c.require(r.PackLength < r.Length, "campaign.pack_seconds", tooLate)
	c.require(r.BossAt < r.Length, "campaign.boss_at", tooLate)
}

func (c *checker) monsters(table *defense.MonsterTable) {
	opens := false
	for s := defense.Snaggle; s < defense.SpeciesCount; s++ {
		key, m := "monsters."+s.String(), table.Of(s)
		opens = opens || m.FromWave == 1
		c.require(m.Fade.Seconds < m.Fade.Every || m.Fade.Every == 0, key+".fade.seconds", "must be less than every")
		if m.Move.Kind == defense.TakeFlight {
			c.require(m.Move.Speed > 0, key+".move.speed", "is needed for take_flight")
			c.require(m.Move.Count == 0 || m.Move.Calls != defense.NoSpecies, key+".move.calls", "must name the species that is called")
		}
		c.require(m.Move.Kind != defense.TakeFlight || !m.Flies, key+".flies", "a monster that always flies cannot take flight")
		c.require(m.Move.Kind == defense.NoMove || m.Move.Every > 0, key+".move.every", "is needed for a move")
		c.require(m.Phase.Below == 0 || min(m.Phase.Speed, m.Phase.Every, m.Phase.Size) > 0, key+".phase", "needs speed, every and size")
		c.require(m.Charge.Below == 0 || m.Charge.Speed > 0, key+".charge.speed", "is needed for a charge")
	}
	c.require(opens, "monsters", "needs a species with from_wave = 1")
}

func (c *checker) battlefield(key string, m *defense.Map) {
	c.require(mapName.MatchString(m.Name), key+".name", "must be 1 to 16 small letters from a to z")
	if err := new(profile.Theme).UnmarshalText([]byte(m.Theme)); err != nil {
		c.require(false, key+".theme", "%v", err)
	}
	c.require(len(m.Roads) > 0 && len(m.Roads) <= maxRoads, key+".roads", "needs 1 to %d roads", maxRoads)
	for i, points := range m.Roads {
		c.road(entry(key+".roads", i), points)
	}
	c.require(len(m.Patches) <= maxPatches, key+".patches", "has more than %d patches", maxPatches)
	for i, patch := range m.Patches {
		places := entry(key+".patches", i) + ".places"
		c.require(len(patch.Places) > 0, places, "needs at least one place")
		c.onField(places, patch.Places)
	}
}

func (c *checker) road(key string, points [][2]int) {
	if len(points) < 2 || len(points) > maxRoadPoints {
		c.require(false, key, "needs 2 to %d points", maxRoadPoints)
		return
	}
	c.onField(key, points)
	gate := [2]int{defense.GateX, defense.GateY}
	c.require(points[len(points)-1] == gate, entry(key, len(points)-1), "a road must end at the gate, which is [%d, %d]", gate[0], gate[1])
	var length int64
	for i := 1; i < len(points); i++ {
		dx, dy := int64(points[i][0]-points[i-1][0]), int64(points[i][1]-points[i-1][1])
		c.require(dx != 0 || dy != 0, entry(key, i), "is the same as the point before it")
		length += sim.Sqrt(dx*dx + dy*dy)
	}
	c.require(length >= minRoadLength && length <= maxRoadLength, key, "is %d pixels long: use %d to %d", length, minRoadLength, maxRoadLength)
}

func (c *checker) onField(key string, points [][2]int) {
	for i, p := range points {
		c.require(p[1] <= defense.FieldHeight, entry(key, i), "y is %d, and the field ends at %d", p[1], defense.FieldHeight)
	}
}

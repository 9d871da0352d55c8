package spectacle

import (
	"testing"

	"mergekeep/assets/rules"
	"mergekeep/assets/synth"
	"mergekeep/sim/defense"
	"mergekeep/sim/profile"
)

func siegeOn(t *testing.T, season int, battlefield string) defenseGame {
	t.Helper()
	set, err := rules.OfSeason("siege", season)
	if err == nil && battlefield != "" {
		err = set.SetUp(defense.Setup{Map: battlefield})
	}
	if err != nil {
		t.Fatal(err)
	}
	return defenseGame{defense.New(set.Defense, 1)}
}

func TestTheThemeIsTheMapsOrElseThePlayers(t *testing.T) {
	for _, c := range []struct {
		season      int
		battlefield string
		own         profile.Theme
		want        synth.Theme
	}{
		{2, "meadow", profile.Snow, synth.MeadowTheme},
		{2, "desert", profile.Snow, synth.DesertTheme},
		{2, "snow", profile.Meadow, synth.SnowTheme},
		{1, "", profile.Desert, synth.DesertTheme},
		{1, "", profile.Snow, synth.SnowTheme},
	} {
		if got := siegeOn(t, c.season, c.battlefield).battle(c.own, true).Theme; got != c.want {
			t.Errorf("%+v gives theme %d", c, got)
		}
	}
}

func TestTheNewestBossIsHeardUntilTheCastleFalls(t *testing.T) {
	boss := func(species defense.Species, wave int, hp int64, enraged bool) defense.Enemy {
		return defense.Enemy{
			EnemyTag: defense.EnemyTag{Kind: defense.Boss, Species: species, Level: 15}, Wave: wave, HP: hp, MaxHP: 100, Enraged: enraged,
		}
	}
	for name, c := range map[string]struct {
		enemies     []defense.Enemy
		over        bool
		boss        int
		secondPhase bool
	}{
		"no boss":         {enemies: []defense.Enemy{{}}},
		"Croak, wounded":  {enemies: []defense.Enemy{boss(defense.Croak, 5, 10, false), {}}, boss: 1},
		"Vexwing enraged": {enemies: []defense.Enemy{boss(defense.Grond, 2, 90, false), boss(defense.Vexwing, 4, 90, true)}, boss: 4, secondPhase: true},
		"season 1":        {enemies: []defense.Enemy{boss(defense.NoSpecies, 3, 49, false)}, boss: 3, secondPhase: true},
		"Classic":         {enemies: []defense.Enemy{boss(defense.NoSpecies, 0, 50, false)}, boss: 15},
		"a fallen castle": {enemies: []defense.Enemy{boss(defense.Croak, 1, 10, true)}, over: true},
	} {
		g := siegeOn(t, 2, "")
		g.Enemies, g.Over = c.enemies, c.over
		if got := g.battle(profile.Meadow, true); got.Boss != c.boss || got.SecondPhase != c.secondPhase {
			t.Errorf("%s gives %+v", name, got)
		}
	}
}

func TestTheMusicKnowsTheClockTheWaveTheVictoryAndAPause(t *testing.T) {
	g := siegeOn(t, 2, "")
	g.Tick, g.Spawner.Wave, g.Won = 15000, 3, true
	want := synth.Battle{Seconds: 150, Wave: 3, LastWave: g.Rules.Campaign.Victory, Won: true, Ducked: true}
	if got := g.battle(profile.Meadow, false); got != want {
		t.Errorf("got %+v", got)
	}
}

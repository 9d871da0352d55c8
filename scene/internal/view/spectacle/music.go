package spectacle

import (
	"mergekeep/assets/synth"
	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/view/field"
	"mergekeep/scene/internal/view/landscape"
	"mergekeep/scene/internal/view/well"
	"mergekeep/sim/defense"
	"mergekeep/sim/profile"
)

var themeMusic = [profile.ThemeCount]synth.Theme{
	profile.Meadow: synth.MeadowTheme, profile.Desert: synth.DesertTheme, profile.Snow: synth.SnowTheme,
}

func (g defenseGame) PlayMusic(mixer *synth.Mixer, theme profile.Theme, playing bool) {
	mixer.SetBattle(g.battle(theme, playing))
}

// battle tells the music how the run stands. Of several bosses, the newest is heard.
func (g defenseGame) battle(theme profile.Theme, playing bool) synth.Battle {
	if m := g.Rules.Map(); m != nil {
		theme = landscape.ThemeOf(m)
	}
	b := synth.Battle{
		Theme: themeMusic[theme], Seconds: fx.Seconds(g.Tick), Danger: field.Danger(g.Game), Won: g.Won, Ducked: !playing,
		Wave: max(g.Waves().Number, g.TopLevel()), LastWave: g.Rules.VictoryWave(), // Classic's threat stands for a wave.
	}
	if g.Over {
		return b
	}
	for i := range g.Enemies {
		if e := &g.Enemies[i]; e.Kind == defense.Boss {
			b.Boss, b.SecondPhase = bossTune(e)
		}
	}
	return b
}

// bossTune gives each species of boss its own tune. A boss of no species takes one by its wave or
// level, and has no second phase, so its music quickens once it is half dead.
func bossTune(e *defense.Enemy) (tune int, secondPhase bool) {
	switch {
	case e.Species >= defense.Croak:
		return 1 + int(e.Species-defense.Croak), e.Enraged
	case e.Wave > 0:
		return e.Wave, e.HP < e.MaxHP/2
	}
	return e.Level, e.HP < e.MaxHP/2
}

func (g quarryGame) PlayMusic(mixer *synth.Mixer, _ profile.Theme, playing bool) {
	track := synth.DuckedQuarryMusic
	if playing {
		track = synth.QuarryMusic
	}
	mixer.SetMusic(track, well.Danger(g.Game))
}

package scene

import (
	"slices"
	"testing"

	"mergekeep/scene/internal/offscreen/easeltest"
	"mergekeep/scene/internal/screen"
)

func TestABindingThatHasNoEffectIsReported(t *testing.T) {
	config := testConfig()
	config.Settings.Keys = map[string]string{"pause": "space", "summon": "Spcae", "sumon": "A"}
	d := newDriver(t, easeltest.Open(t), config, screen.Album{})
	want := []string{
		`settings.toml: summon has its usual key, since no key is called "Spcae".`,
		`settings.toml: [keys] has no action called "sumon", so that line is ignored.`,
	}
	if got := d.notices.Waiting(); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

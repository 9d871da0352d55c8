package scene

import (
	"os"
	"testing"

	"mergekeep/scene/internal/gfx"
	"mergekeep/sim/replay"
)

func TestTheFirstReleasesSaveContinuesAndItsWaitingChestOpens(t *testing.T) {
	file, err := os.ReadFile("../cmd/mergekeep/testdata/release-1/player/save.mkreplay")
	if err != nil {
		t.Fatal(err)
	}
	saved, err := replay.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	k := continued(t, newTitle(t, nil), saved)
	if hash := k.g.Hash().String(); hash != "568cde976947d831" || len(k.g.Chests) != 2 {
		t.Fatalf("it stands at the hash %s with %d chests", hash, len(k.g.Chests))
	}
	want := k.ctx.Profile.Gems + k.g.Chests[0].Chest.Gems
	k.press('C')
	k.wait(0.5)
	k.press(gfx.KeyEscape)
	if k.ctx.Profile.Gems != want || len(k.g.Chests) != 1 {
		t.Errorf("the profile has %d gems, want %d, and %d chests wait", k.ctx.Profile.Gems, want, len(k.g.Chests))
	}
}

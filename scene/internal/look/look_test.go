package look

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"mergekeep/scene/internal/gfx"
	"mergekeep/shaders"
	"mergekeep/sim/kind"
)

func TestTheBuiltinLookOpensWithABOMAndCRLF(t *testing.T) {
	clean, err := fs.ReadFile(shaders.Builtin, fileName)
	if err != nil {
		t.Fatal(err)
	}
	look, err := Load(fstest.MapFS{fileName: {Data: []byte("\uFEFF" + strings.ReplaceAll(string(clean), "\n", "\r\n"))}})
	if err != nil {
		t.Fatal(err)
	}
	if look.Outline.Color != gfx.Hex(0x1A1033) || look.Tier(kind.Legendary).Name.Ko != "전설" {
		t.Errorf("read the outline as %v and the top tier as %q", look.Outline.Color, look.Tier(kind.Legendary).Name)
	}
}

func TestAFaultNamesItsLineAndKey(t *testing.T) {
	for text, want := range map[string]string{
		"[intensity]\nflash = 0.9":       "look.toml:2: intensity.flash",
		"[tier.rare]\n\nmain = \"blue\"": "look.toml:3: tier.rare.main",
		"[beats]\nupgrade = 0.1":         "look.toml:2: beats.upgrade",
		"[beats]\nintro = 1.0":           "look.toml:2: beats.intro",
	} {
		if _, err := Load(fstest.MapFS{fileName: {Data: []byte(text)}}); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", text, err, want)
		}
	}
}

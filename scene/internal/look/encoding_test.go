package look

import (
	"os"
	"path/filepath"
	"testing"

	"mergekeep/shaders"
)

func TestALookInAnotherEncodingIsRefusedByLineAndNeverRewritten(t *testing.T) {
	dir, cp949 := t.TempDir(), []byte("version = 1\n# \xc7\xd1\xb1\xdb\n")
	if err := os.WriteFile(filepath.Join(dir, shaders.LookFile), cp949, 0o600); err != nil {
		t.Fatal(err)
	}
	const want = "look.toml:2: the file is not UTF-8 text: save it as UTF-8"
	if _, fault := Load(shaders.Pack(dir)); fault == nil || fault.Error() != want {
		t.Errorf("loading gave %v", fault)
	}
	control := Builtin().Controls()[0]
	if _, err := Rewrite(cp949, control, control.Value); err == nil || err.Error() != want {
		t.Errorf("rewriting gave %v", err)
	}
}

package shaders

import "testing"

func TestCodeInAnotherEncodingIsToldToBeSavedAsUTF8(t *testing.T) {
	_, err := folder(t, map[string]string{"glow.fs": "#version 330\nfloat \xc7\xd1;"}).Source("glow.fs")
	if err == nil || err.Error() != "glow.fs:2: the file is not UTF-8 text: save it as UTF-8" {
		t.Errorf("got %v", err)
	}
}

package tomledit_test

import (
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"mergekeep/assets/settings"
	"mergekeep/cmd/mergekeep/tomledit"
)

func update(text []byte, before, after settings.Settings) ([]byte, error) {
	return tomledit.Update("s", text, before, after, settings.Parse)
}

func TestUpdateChangesOnlyWhatChanged(t *testing.T) {
	mute := func(s *settings.Settings) { s.Muted = true }
	bind := func(s *settings.Settings) { s.Keys["summon"] = "A" }
	unbind := func(s *settings.Settings) { delete(s.Keys, "pause") }
	for name, c := range map[string]struct {
		text   string
		change func(*settings.Settings)
		want   string
	}{
		"a value among comments": {"# mine\n muted\t=  false # quiet = no\n\n# end", mute, "# mine\n muted\t=  true # quiet = no\n\n# end"},
		"a quoted key":           {`"muted" = false`, mute, `"muted" = true`},
		"a short decimal":        {"shake = 1\n", func(s *settings.Settings) { s.Shake = 0.3 }, "shake = 0.3\n"},
		"a long string":          {"nickname = '''\nold''' # me\n", func(s *settings.Settings) { s.Nickname = "별" }, "nickname = '별' # me\n"},
		"a new key above tables": {"[ranking]\nurl = 'http://u'\n", mute, "muted = true\n[ranking]\nurl = 'http://u'\n"},
		"no final line end":      {"vsync = true # x", mute, "vsync = true # x\nmuted = true\n"},
		"Notepad":                {"\uFEFFvsync = true\r\n# 끝\r\n", mute, "vsync = true\r\nmuted = true\r\n# 끝\r\n"},
		"a new table":            {"vsync = true\n", bind, "vsync = true\n\n[keys]\nsummon = 'A'\n"},
		"an empty table":         {"[keys] # here\n[ranking]\n", bind, "[keys] # here\nsummon = 'A'\n[ranking]\n"},
		"dotted keys":            {"keys.pause = 'B'\n[ranking]\n", bind, "keys.pause = 'B'\nkeys.summon = 'A'\n[ranking]\n"},
		"an inline table":        {"keys = { pause = 'B' } # k\n", bind, "keys = {pause = 'B', summon = 'A'} # k\n"},
		"a removed key":          {"[keys]\n  pause = 'B'\nmute = 'N'\n", unbind, "[keys]\nmute = 'N'\n"},
		"a removed key's note":   {"[keys]\npause = 'B' # why\n", unbind, "[keys]\n # why\n"},
	} {
		before, err := settings.Parse("s", []byte(c.text))
		if err != nil {
			t.Fatal(name, err)
		}
		after := before.Clone()
		c.change(&after)
		if got, err := update([]byte(c.text), before, after); err != nil || string(got) != c.want {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, c.want)
		}
	}
}

func TestUpdateRefusesAValueThatWouldNotLoad(t *testing.T) {
	loud, garbled := settings.Default(), settings.Default()
	loud.MusicVolume, garbled.Nickname = 2, "a\xff"
	for _, after := range []settings.Settings{loud, garbled} {
		if text, err := update(settings.Template(), settings.Default(), after); err == nil {
			t.Errorf("wrote %s", text)
		}
	}
}

func TestWhatIsSavedIsWhatLoadsAndCommentsSurvive(t *testing.T) {
	layouts := []string{
		"# kept", string(settings.Template()) + "# kept", "keys = {}\nranking = {url = 'http://u'} # kept",
		"ranking.table = 't'\r\nkeys.'a.b' = 'X' # kept\r\n", "[ranking]\n[ \"keys\" ] # kept\nmuted = 'M'",
	}
	awkward := rapid.StringOfN(rapid.RuneFrom([]rune(`a.'"\#=[]{} 한`)), 0, 16, -1)
	actions := rapid.OneOf(awkward, rapid.SampledFrom([]string{"muted", "keys", "a.b"}))
	rapid.Check(t, func(t *rapid.T) {
		text := []byte(rapid.SampledFrom(layouts).Draw(t, "layout"))
		before, _ := settings.Parse("s", text)
		for range 3 {
			after := before.Clone()
			after.Nickname = awkward.Draw(t, "nickname")
			after.Ranking.PublicKey = rapid.StringMatching(`[a'"\\=#]{0,8}`).Draw(t, "key")
			after.Muted, after.Shake = rapid.Bool().Draw(t, "muted"), rapid.Float32Range(0, 1).Draw(t, "shake")
			after.Keys = rapid.MapOfN(actions, awkward, 0, 3).Draw(t, "keys")
			var err error
			if text, err = update(text, before, after); err != nil {
				t.Fatal(err)
			}
			if before, err = settings.Parse("s", text); err != nil || !reflect.DeepEqual(before, after) || !strings.Contains(string(text), "# kept") {
				t.Fatalf("saved %+v, loaded %+v, %v from:\n%s", after, before, err, text)
			}
		}
	})
}

package settings

import (
	"encoding/base64"
	"strings"
	"testing"
)

func token(claims string) string {
	return "eyJhbGciOiJIUzI1NiJ9." + base64.RawURLEncoding.EncodeToString([]byte(claims)) + ".HUSH"
}

func TestRankingFaultsNameTheirLineAndNeverQuoteTheValue(t *testing.T) {
	const secret = "s.toml:2: ranking.public_key: this is a secret or service key"
	for line, want := range map[string]string{
		`public_key = "sb_secret_HUSH"`:                           secret,
		`public_key = " SB_SECRET_HUSH"`:                          secret,
		`public_key = "sbp_HUSH"`:                                 secret,
		`public_key = "` + token(`{"role":"service_role"}`) + `"`: secret,
		`public_key = "` + token(`{"ROLE":"anon"}`) + `"`:         secret,
		`public_key = "` + token(`not JSON`) + `"`:                secret,
		`public_key = sb_secret_HUSH`:                             "s.toml:2: ",
		`public_key = ["sb_secret_HUSH"]`:                         "s.toml:2: ranking.public_key: must be",
		`public_key = "HUSH\r\nHost: x"`:                          "s.toml:2: ranking.public_key: a key has only ASCII",
		`table = "sb_secret_HUSH"`:                                "s.toml:2: ranking.table: this is a secret",
		`table = "../HUSH?select=*"`:                              "s.toml:2: ranking.table: a table's name",
		`url = "https://a.test/sb_secret_HUSH"`:                   "s.toml:2: ranking.url: this is a secret",
		`url = "https://me:HUSH@a.test"`:                          "s.toml:2: ranking.url: write it like",
		`url = "HUSH.supabase.co"`:                                "s.toml:2: ranking.url: write it like",
		`url = "https://a.test?apikey=HUSH"`:                      "s.toml:2: ranking.url: write it like",
	} {
		got, err := Parse("s.toml", []byte("[ranking]\n"+line+"\n"))
		if err == nil || !strings.HasPrefix(err.Error(), want) || strings.Contains(err.Error(), "HUSH") || got.Ranking != Default().Ranking {
			t.Errorf("%s: got %v, want %s", line, err, want)
		}
	}
}

func TestRankingIsOnOnlyWithAnAddressAndAPublicKey(t *testing.T) {
	const address = "url = 'https://a.test/'\n"
	for text, want := range map[string]bool{
		"": false, address: false, "public_key = 'sb_publishable_a'": false,
		address + "public_key = 'sb_publishable_a'":                 true,
		address + "public_key = '" + token(`{"role":"anon"}`) + "'": true,
	} {
		if got, err := Parse("s.toml", []byte("[ranking]\n"+text)); err != nil || got.Ranking.On() != want {
			t.Errorf("%q: on is %v, with error %v", text, got.Ranking.On(), err)
		}
	}
}

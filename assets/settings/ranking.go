package settings

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"net/url"
	"regexp"
	"strings"
	"unicode/utf8"
)

// Ranking is the online leaderboard's address.
type Ranking struct {
	URL       string `toml:"url"`
	PublicKey string `toml:"public_key"`
	Table     string `toml:"table"`
}

const maxTableName = 63 // characters

var (
	secretPrefix = regexp.MustCompile(`(?i)sb_secret_|^sbp_`) // an API secret, or an account's access token
	headerSafe   = regexp.MustCompile(`^[!-~]*$`)
	tableName    = regexp.MustCompile(`^[\pL\pN_-]+$`) // A bound here would take every start 4 ms to compile.

	errSecret = errors.New("this is a secret or service key, which would give away the whole project, so it is never sent: " +
		"remove it, and use the publishable (or anon) key")
)

// On reports whether there is an online leaderboard.
func (r Ranking) On() bool { return r.URL != "" && r.PublicKey != "" }

// Legacy reports whether the key is a JSON Web Token, as Supabase's older keys are.
func (r Ranking) Legacy() bool { return strings.Count(r.PublicKey, ".") == 2 }

// Check names the first key whose value may not be used, and says why. It never quotes a value,
// since a secret can be pasted into any of them.
func (r Ranking) Check() (key string, err error) {
	switch {
	case secretPrefix.MatchString(r.PublicKey), r.Legacy() && tokenRole(r.PublicKey) != "anon":
		return "public_key", errSecret
	case secretPrefix.MatchString(r.URL):
		return "url", errSecret
	case secretPrefix.MatchString(r.Table):
		return "table", errSecret
	case !headerSafe.MatchString(r.PublicKey):
		return "public_key", errors.New("a key has only ASCII and no spaces: copy it again")
	case r.URL != "" && !isWebAddress(r.URL):
		return "url", errors.New(`write it like "https://PROJECT.supabase.co", with no password, ? or #`)
	case !tableName.MatchString(r.Table) || utf8.RuneCountInString(r.Table) > maxTableName:
		return "table", errors.New("a table's name is 1 to 63 letters, digits, _ and -")
	}
	return "", nil
}

func isWebAddress(address string) bool {
	u, err := url.Parse(address)
	return err == nil && (u.Scheme == "https" || u.Scheme == "http") && u.Hostname() != "" && u.User == nil &&
		!strings.ContainsAny(address, "?# ")
}

// tokenRole gives the role that a JSON Web Token claims, or "" if it cannot be read.
func tokenRole(token string) string {
	payload, err := base64.RawURLEncoding.DecodeString(strings.TrimRight(strings.Split(token, ".")[1], "="))
	var claims map[string]any
	if err != nil || json.Unmarshal(payload, &claims) != nil {
		return ""
	}
	role, _ := claims["role"].(string)
	return role
}

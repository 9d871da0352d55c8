//go:build unix

package ranking

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"mergekeep/sim/mode"
)

// The web game's table at its most careless: open to everything, with rows that today's checks refuse.
const webGame = `
create table rankings (id bigserial primary key, name text, survival_time integer, created_at timestamptz default now());
insert into rankings (name, survival_time) values ('old', 331), (repeat('x', 100), 12), (null, null);
grant all on rankings to anon;
alter table rankings enable row level security;
create policy anything on rankings for all using (true) with check (true);`

// releasedSQL is the first release's, which the owners of existing tables have run.
//
//go:embed testdata/release-1.sql
var releasedSQL string

const (
	asAnon    = "set role anon;\n"
	forbidden = "ERROR:  42501"
	unchecked = "ERROR:  23514"
)

// posting is the insert that the REST API makes of a score's JSON.
func posting(t *testing.T, s posted) string {
	body, err := json.Marshal(s)
	if err != nil {
		t.Fatal(err)
	}
	const columns = "name, survival_time, mode, seed, replay"
	return fmt.Sprintf("insert into rankings (%s) select %[1]s from json_populate_record(null::rankings, $json$%s$json$);", columns, body)
}

func TestTheSQLLetsAnonInsertAndReadAndNothingElse(t *testing.T) {
	c := startCluster(t)
	c.expect(t, "postgres", "create role anon; create role authenticated;", "")
	for database, test := range map[string]struct{ before, classic, count string }{
		"fresh":    {"", "web|40", "3"},
		"generous": {"alter default privileges in schema public grant all on tables to anon;", "web|40", "3"},
		"released": {releasedSQL, "web|40", "3"},
		"web_game": {webGame, "old|331\nweb|40\nxxxx|12", "6"},
	} {
		t.Run(database, func(t *testing.T) {
			c.expect(t, "postgres", "create database "+database, "")
			c.expect(t, database, test.before+SQL, "")
			proved := posted{Name: "한별'); --", Score: 754, Mode: "siege", Seed: 1<<64 - 1, Replay: []byte("abc")}
			largest := posted{Name: strings.Repeat("뷁", 40), Score: 1, Mode: "siege", Replay: make([]byte, 384<<10)}.postable()
			c.expect(t, database, asAnon+posting(t, proved)+posting(t, largest)+"insert into rankings (name, survival_time) values ('web', 40);", "")
			c.expect(t, database, SQL, "")

			for _, step := range [][2]string{
				{"update rankings set survival_time = 9999", forbidden},
				{"delete from rankings", forbidden},
				{"truncate rankings", forbidden},
				{"insert into rankings (id, name, survival_time) overriding system value values (99, 'a', 1)", forbidden},
				{posting(t, proved), "ERROR:  23505"},
				{posting(t, posted{Name: "", Mode: "siege"}), unchecked},
				{posting(t, posted{Name: strings.Repeat("a", 33), Mode: "siege"}), unchecked},
				{posting(t, posted{Name: "a\x1b[2J", Mode: "siege"}), unchecked},
				{posting(t, posted{Name: "a", Score: -1, Mode: "siege"}), unchecked},
				{posting(t, posted{Name: "a", Mode: strings.Repeat("m", 17)}), unchecked},
				{posting(t, posted{Name: "a", Mode: "siege", Replay: make([]byte, 384<<10+1)}), unchecked},
				{"insert into rankings (name, survival_time, seed) values ('a', 1, 18446744073709551616)", unchecked},
				{"select count(*) from rankings", test.count},
				{"select left(name, 4), survival_time from rankings where mode = 'classic' and survival_time >= 0 order by survival_time desc", test.classic},
				{"select name, to_json(seed), replay from rankings where survival_time = 754", "한별'); --|18446744073709551615|YWJj"},
				{"select length(name), length(replay) from rankings where survival_time = 1", "32|524288"},
				{"select row_security_active('rankings')", "t"},
				{"begin; insert into rankings (name, survival_time, created_at) values ('a', 1, '2001-01-01') returning created_at = now()", "t"},
				{"begin;" + posting(t, posted{Name: "a", Mode: modeWord(mode.NewCourse("siege", 2, "meadow", 10))}), ""},
			} {
				c.expect(t, database, asAnon+step[0], step[1])
			}
		})
	}
	c.expect(t, "fresh", "begin; insert into rankings (name, survival_time, created_at) values ('imported', 1, '2001-01-01') returning created_at::date", "2001-01-01")
	// Row-level security holds by itself, should someone widen the grants later.
	c.expect(t, "fresh", "grant all on rankings to anon;"+asAnon+
		"update rankings set survival_time = 0; delete from rankings; select count(*), max(survival_time) from rankings", "3|754")
}

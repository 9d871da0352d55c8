//go:build unix

package ranking

import (
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// cluster is a PostgreSQL server of the test's own, on a Unix socket in a temporary folder.
type cluster struct {
	bin, dir string
	owner    *syscall.Credential // nil unless the test runs as root, which PostgreSQL refuses
}

func postgresFolder(t *testing.T) string {
	if found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb"); len(found) > 0 {
		return filepath.Dir(found[len(found)-1])
	}
	initdb, err := exec.LookPath("initdb")
	const missing = "PostgreSQL is not installed: on Debian, run apt-get install postgresql"
	if err != nil && os.Getenv("CI") == "" {
		t.Skip(missing)
	} else if err != nil {
		t.Fatal(missing)
	}
	return filepath.Dir(initdb)
}

func startCluster(t *testing.T) *cluster {
	c := &cluster{bin: postgresFolder(t)}
	var err error
	//nolint:usetesting // a socket's path must be short, and another user must be able to reach it
	if c.dir, err = os.MkdirTemp("/tmp", "mergekeep-pg"); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(c.dir) })
	if os.Geteuid() == 0 {
		nobody, err := user.Lookup("nobody")
		if err == nil {
			c.owner = &syscall.Credential{Uid: uint32(number(nobody.Uid)), Gid: uint32(number(nobody.Gid))}
			err = os.Chown(c.dir, number(nobody.Uid), number(nobody.Gid))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	must := func(program string, args ...string) {
		if out, err := c.run("", program, append(args, "--pgdata=data")...); err != nil {
			t.Fatalf("%s: %v\n%s", program, err, out)
		}
	}
	must("initdb", "--no-sync", "--auth=trust", "--username=postgres", "--encoding=UTF8", "--locale=C")
	must("pg_ctl", "start", "--log=log", "--options=-F -c listen_addresses= -k "+c.dir)
	t.Cleanup(func() { must("pg_ctl", "stop", "--mode=immediate") })
	return c
}

func (c *cluster) run(input, program string, args ...string) (string, error) {
	cmd := exec.Command(filepath.Join(c.bin, program), args...)
	cmd.Dir, cmd.Stdin = c.dir, strings.NewReader(input)
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "LC_ALL=C", "PGCLIENTENCODING=UTF8"} // nothing that names another server
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: c.owner}
	out, err := cmd.CombinedOutput()
	return strings.TrimSpace(string(out)), err
}

// expect runs statements, and compares their rows, or "ERROR:  SQLSTATE", with what is wanted.
func (c *cluster) expect(t *testing.T, database, statements, want string) {
	t.Helper()
	got, _ := c.run("set client_min_messages = warning;\n"+statements, "psql", "--no-psqlrc", "--quiet", "--no-align", "--tuples-only",
		"--set=ON_ERROR_STOP=1", "--set=VERBOSITY=sqlstate", "--host="+c.dir, "--username=postgres", database)
	if got != want {
		t.Errorf("%.200s\ngot  %q\nwant %q", statements, got, want)
	}
}

package store

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"testing"
	"time"

	"mergekeep/assets/rules"
	"mergekeep/sim/defense"
	"mergekeep/sim/profile"
	"mergekeep/sim/replay"
)

const (
	victimDir    = "MERGEKEEP_TEST_VICTIM"
	victimEnds   = "MERGEKEEP_TEST_VICTIM_ENDS"
	chestsPerRun = 6
	gemsPerChest = 7
)

func TestMain(m *testing.M) {
	if dir := os.Getenv(victimDir); dir != "" {
		saveUntilKilled(must(Open(dir)), os.Getenv(victimEnds) != "")
		return
	}
	m.Run()
}

// saveUntilKilled plays short runs that are nearly all saving. After each chest it writes the
// profile and the save at once, so that either may land first.
func saveUntilKilled(s *Store, lastRun bool) {
	payee, _, err := s.LoadProfile()
	must(0, err)
	save, _, err := s.LoadSave()
	must(0, err)
	fmt.Print("!")
	for ; save != nil || !lastRun; save = nil {
		if save == nil {
			save = generousRun(payee.BeginRun(time.Now().UnixMilli()))
			must(0, s.SaveRun(save))
		}
		player := must(replay.Play(save, rules.Carried))
		recorder, game := must(player.Resume(payee, func() {})), player.Game().(replay.Defense)
		for game.Tally.Chests-len(game.Chests) < chestsPerRun {
			for len(game.Chests) == 0 {
				recorder.Step()
			}
			queued := game.Chests[0]
			must(0, recorder.Do(replay.FromDefense(defense.OpenChest(queued.Index))))
			payee.Pay(save.Run, queued.Index, queued.Chest)
			saved := make(chan error)
			go func() { saved <- s.SaveRun(recorder.Snapshot()) }()
			must(0, s.SaveProfile(payee))
			must(0, <-saved)
		}
		must(0, s.SaveProfile(payee))
		must(s.StoreRun(recorder.Snapshot()))
	}
}

// generousRun has a tower placed, under rules where it kills at once and each kill drops a chest.
func generousRun(id profile.RunID) *replay.Replay {
	r := *classic
	r.Trickle.Interval, r.Trickle.FirstChest, r.Trickle.ChestEvery = 100, 1, 1
	r.Towers.Damage, r.Towers.Range = 1_000_000, 10_000
	r.Chests.Common.Gems, r.Chests.Rare.Gems, r.Chests.Epic.Gems, r.Chests.Legendary.Gems = gemsPerChest, gemsPerChest, gemsPerChest, gemsPerChest
	start, game := rules.NewReplay(&r, 1), defense.New(&r, 1)
	start.Run = id
	recorder := replay.NewRecorder(start, replay.Defense{Game: game})
	must(0, recorder.Do(replay.FromDefense(defense.Summon())))
	must(0, recorder.Do(replay.FromDefense(defense.Place(game.Bench[0].ID, 1500, 380))))
	return recorder.Snapshot()
}

func TestTwoHundredKillsLoseNoProfileAndPayNoChestTwice(t *testing.T) {
	const kills, longestLife = 200, 15 * time.Millisecond
	dir, luck := t.TempDir(), rand.New(rand.NewPCG(1, 1))
	victim := func(env ...string) *exec.Cmd {
		cmd := exec.Command(os.Args[0])
		cmd.Env, cmd.Stderr = append(append(os.Environ(), victimDir+"="+dir), env...), os.Stderr
		return cmd
	}
	var paid int64
	inspect := func() *profile.Profile {
		s := must(Open(dir))
		defer s.Close()
		p, profileNotice, profileErr := s.LoadProfile()
		_, saveNotice, saveErr := s.LoadSave()
		if profileNotice+saveNotice != "" || profileErr != nil || saveErr != nil || p.Opened < paid {
			t.Fatalf("%d chests after %d: %q, %v, %q, %v", p.Opened, paid, profileNotice, profileErr, saveNotice, saveErr)
		}
		paid = p.Opened
		return p
	}
	for range kills {
		cmd := victim()
		ready := must(cmd.StdoutPipe())
		check(t, cmd.Start())
		must(ready.Read(make([]byte, 1)))
		time.Sleep(time.Duration(luck.Int64N(int64(longestLife))))
		check(t, cmd.Process.Kill())
		if _ = cmd.Wait(); cmd.ProcessState.ExitCode() == 2 {
			t.Fatal("the process panicked before it was killed")
		}
		inspect()
	}
	check(t, victim(victimEnds+"=1").Run())
	p, runs := inspect(), int64(len(must(ReadRuns(dir))))
	t.Logf("%d runs paid %d chests", runs, p.Opened)
	if runs == 0 || p.Opened != runs*chestsPerRun || p.Gems != runs*chestsPerRun*gemsPerChest {
		t.Errorf("%d runs of %d chests paid %d chests and %d gems", runs, chestsPerRun, p.Opened, p.Gems)
	}
}

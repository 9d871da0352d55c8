package scene

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"mergekeep/assets/rules"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/offscreen"
	"mergekeep/scene/internal/offscreen/easeltest"
	"mergekeep/scene/internal/screen"
	battle "mergekeep/scene/internal/screen/defense"
	"mergekeep/scene/internal/ui"
	"mergekeep/sim/defense"
	"mergekeep/sim/replay"
)

func closeGame(d *driver) (err error) {
	d.shutDown(&err)
	return err
}

// giveUpHoldingAChest continues the folder's save and ends it, while the folder refuses writes.
func giveUpHoldingAChest(t *testing.T, easel *offscreen.Easel, folder *faultyFolder) *driver {
	t.Helper()
	d := newDriver(t, easel, folder.config(), screen.Continue{})
	d.wait(0.25)
	d.click(ui.Named("give-up"))
	d.click(ui.Named("give-up"))
	if len(d.ctx.Profile.Vault) != 1 || folder.save == nil || len(d.notices.Waiting()) == 0 {
		t.Fatalf("the Vault has %v, the save is %v, and the player was told %q", d.ctx.Profile.Vault, folder.save, d.notices.Waiting())
	}
	return d
}

func TestARunThatEndsOnAFullDiskOrBesideANewerProfileIsPaidLater(t *testing.T) {
	easel, saved := easeltest.Open(t), chestWaiting(t)
	for name, story := range map[string]func(*faultyFolder){
		"room is made while the game runs": func(folder *faultyFolder) {
			folder.failing = 1
			d := giveUpHoldingAChest(t, easel, folder)
			folder.failing = 0
			d.wait(4)
		},
		"room is made just before it closes": func(folder *faultyFolder) {
			folder.failing = 1
			d := giveUpHoldingAChest(t, easel, folder)
			if folder.failing = 0; closeGame(d) != nil {
				t.Error("closing failed")
			}
		},
		"another run follows beside a newer profile": func(folder *faultyFolder) {
			folder.newerProfile = true
			d := giveUpHoldingAChest(t, easel, folder)
			d.Restart(quarryRun)
			if d.frames(1); closeGame(d) == nil || folder.save.Mode != quarryRun.Mode || folder.scores[saved.ID()] != 1 {
				t.Errorf("closing said nothing, or the new run was not saved, or the score was held back: %v", folder.scores)
			}
			folder.newerProfile = false
			d = newDriver(t, easel, folder.config(), screen.Title{})
			if told := d.notices.Waiting(); len(told) != 1 || !strings.Contains(told[0], "(Siege, 1:10) are now in your profile") || d.Saved() != folder.save {
				t.Errorf("the player was told %q, and the save is %v", told, d.Saved())
			}
		},
	} {
		folder := newFaultyFolder(1)
		folder.save = saved
		story(folder)
		if p := folder.profile; len(p.Vault) != 1 || p.Best(defense.Siege) != 70 || folder.scores[saved.ID()] != 1 ||
			folder.replays[saved.ID()] == nil || folder.save == saved || len(folder.unpaid) > 0 {
			t.Errorf("%s: the folder has %+v and %+v", name, folder, p)
		}
	}
}

func TestSettingsThatFailToSaveAreTriedAgain(t *testing.T) {
	folder := newFaultyFolder(1)
	folder.failing = 1
	config := folder.config()
	config.Settings.Nickname, config.SettingsUnsaved = "한별", true
	d := newDriver(t, easeltest.Open(t), config, screen.Album{})
	if err := d.Flush(); err == nil || len(d.notices.Waiting()) != 1 {
		t.Errorf("got %v and %q", err, d.notices.Waiting())
	}
	folder.failing = 0
	if d.wait(4); folder.settings.Nickname != "한별" {
		t.Errorf("the folder has %+v", folder.settings)
	}
}

// Each run's chests hold a power of gemBase in gems. So a digit of the profile's gems counts the
// chests that one run has paid, whatever the profile's own ledger says. The lowest digit counts the
// runs whose end has paid, since a run this brief earns one gem if it kills anything.
const gemBase, runsPerStory = 16, 4

// briefRules drop a chest at each kill, until the enemies outgrow the one tower a few seconds in.
func briefRules(t *testing.T, gems int64) rules.Set {
	t.Helper()
	r, err := rules.Builtin(defense.Classic)
	if err != nil {
		t.Fatal(err)
	}
	r.Trickle.Interval, r.Trickle.PerLevel, r.Trickle.FirstChest, r.Trickle.ChestEvery = 500, 1, 1, 1
	r.Towers.Damage, r.Towers.Range, r.Towers.ShotSpeed, r.Castle.HP = 500, 10_000, 10*r.Towers.ShotSpeed, 1
	fast := 8 * r.Enemies.Walker.Speed
	r.Enemies.Walker.Speed, r.Enemies.Speeder.Speed, r.Enemies.Boss.Speed = fast, fast, fast
	r.Chests.Common.Gems, r.Chests.Rare.Gems, r.Chests.Epic.Gems, r.Chests.Legendary.Gems = gems, gems, gems, gems
	return rules.Set{Defense: r}
}

// story is one player's luck with a faulty folder, over many starts of the game.
type story struct {
	t      *testing.T
	luck   *rand.Rand
	folder *faultyFolder
	clock  int64
	// mostChests has the most that were ever seen in each run, by the gems that its chests hold.
	mostChests map[int64]int
	next       rules.Set
}

// storyHost has the story's clock, and gives each new run its own rules.
type storyHost struct {
	screen.Host
	*story
}

func (h storyHost) UnixMillis() int64 { h.clock++; return h.clock }

// Open passes over most reveals, which are paid before they begin and would take half of the test's time.
func (h storyHost) Open(to screen.Route) {
	if _, isReveal := to.(screen.Reveal); !isReveal || h.luck.IntN(12) == 0 {
		h.Host.Open(to)
	}
}

// RuleSet gives the next run's rules. They change once story.act has seen that run begin.
func (h storyHost) RuleSet(mode string) (rules.Set, bool) {
	if mode != defense.Classic {
		return h.Host.RuleSet(mode)
	}
	gems := int64(gemBase)
	for range h.mostChests {
		gems *= gemBase
	}
	if h.next.Defense == nil || h.next.Defense.Chests.Common.Gems != gems {
		h.next = briefRules(h.t, gems)
	}
	return h.next, false
}

func (s *story) start(easel *offscreen.Easel) *driver {
	config := s.folder.config()
	config.Width, config.Height = 160, 90
	d := newDriver(s.t, easel, config, screen.Title{Mode: defense.Classic})
	d.ctx.Host, d.step = storyHost{d.app, s}, 0.25
	return d
}

// act does one thing that a player might, on whatever screen is showing.
func (s *story) act(d *driver) {
	dice, mayStart := s.luck.IntN(10), len(s.mostChests) < runsPerStory
	switch shown := screenNames(d.stack); {
	case strings.HasSuffix(shown, "opening"):
		d.press(gfx.KeyEscape)
	case strings.HasSuffix(shown, "giveup"):
		settleMenu(d)
		d.press('G')
	case strings.HasSuffix(shown, "vault") && dice < 5:
		d.press(gfx.KeyEnter)
	case strings.HasSuffix(shown, "vault"):
		d.press(gfx.KeyEscape)
	case shown == "menu":
		settleMenu(d)
		switch {
		case dice < 2:
			d.click(ui.Named("vault"))
		case d.Saved() != nil && (dice < 8 || !mayStart):
			d.press(gfx.KeyEnter)
		case mayStart:
			d.click(ui.Named("play"))
		}
	default:
		s.actInRun(d, d.top().(*battle.Screen), dice)
	}
	if run, ok := d.stack[0].(*battle.Screen); ok {
		gems := run.Game().Rules.Chests.Common.Gems
		s.mostChests[gems] = max(s.mostChests[gems], run.Game().Tally.Chests)
	}
}

func (s *story) actInRun(d *driver, run *battle.Screen, dice int) {
	switch {
	case run.Ended(), run.Paused && dice < 7:
		d.press(gfx.KeyEnter)
	case run.Paused && dice < 9:
		d.click(ui.Named("leave"))
	case run.Paused:
		d.click(ui.Named("give-up"))
		d.click(ui.Named("give-up"))
	case len(run.Game().Field) == 0:
		d.press('S')
		d.press('D')
	case dice < 2:
		d.press('C')
	case dice < 3:
		d.press('P')
	default:
		d.wait(2)
	}
}

// playOnce starts the game, and plays until it is killed or closed.
func (s *story) playOnce(easel *offscreen.Easel) {
	folder := s.folder
	folder.newerProfile, folder.stepsToLive = s.luck.IntN(6) == 0, -1
	if s.luck.IntN(3) > 0 {
		folder.stepsToLive = 1 + s.luck.IntN(24)
	}
	d := s.start(easel)
	var waiting func() // the disk is slow, so an attempt may begin long after the game asked for it
	catchUp := func() {
		if attempt := waiting; attempt != nil {
			waiting = nil
			attempt()
		}
	}
	d.Background = func(attempt func()) { waiting = attempt }
	for range 5 + s.luck.IntN(25) {
		if s.luck.IntN(4) == 0 {
			folder.failing = [...]float64{0, 0, 0.2, 0.5, 1}[s.luck.IntN(5)]
		}
		if s.act(d); s.luck.IntN(4) > 0 {
			catchUp()
		}
		if folder.killed() {
			break
		}
	}
	catchUp()
	d.Background = func(attempt func()) { attempt() }
	if closeGame(d) == nil && !folder.newerProfile && !reflect.DeepEqual(folder.profile.Balance, d.ctx.Profile.Balance) {
		s.t.Errorf("the game closed without an error, but has %+v and stored %+v", d.ctx.Profile.Balance, folder.profile.Balance)
	}
}

// finish starts the game on a disk that works, and ends the saved run if there is one.
func (s *story) finish(easel *offscreen.Easel) {
	s.folder.failing, s.folder.stepsToLive, s.folder.newerProfile = 0, -1, false
	d := s.start(easel)
	if d.Saved() != nil {
		d.press(gfx.KeyEnter)
		d.wait(0.25)
		d.click(ui.Named("give-up"))
		d.click(ui.Named("give-up"))
	}
	if err := closeGame(d); err != nil || len(s.folder.unpaid) > 0 {
		s.t.Fatalf("closing gave %v, and %d runs are unpaid", err, len(s.folder.unpaid))
	}
}

func rerun(t *testing.T, r *replay.Replay) *defense.Game {
	t.Helper()
	player, err := replay.Play(r, rules.Carried)
	if err != nil {
		t.Fatal(err)
	}
	for player.Next(replay.MaxTicks) {
	}
	return player.Game().(replay.Defense).Game
}

func TestEveryRewardIsPaidOnceWhateverWritesFailAndWheneverTheGameIsKilled(t *testing.T) {
	const stories, starts = 12, 5
	easel, chests, lostRuns := easeltest.Open(t), 0, 0
	for seed := range uint64(stories) {
		folder := newFaultyFolder(seed)
		s := &story{t: t, luck: rand.New(rand.NewPCG(seed, 2)), folder: folder, mostChests: map[int64]int{}}
		for range starts {
			s.playOnce(easel)
		}
		s.finish(easel)

		p := folder.profile
		gems := p.Gems
		for _, chest := range p.Vault {
			gems += chest.Gems
		}
		owed, endsOwed := map[int64]int{}, 0
		for id := range folder.everSaved {
			r := folder.replays[id]
			if r == nil || p.Best(r.Mode) < int64(r.Score) {
				t.Fatalf("seed %d: %s was saved once, and now its replay or its record is missing", seed, id)
			}
			g := rerun(t, r)
			owed[g.Rules.Chests.Common.Gems], chests = g.Tally.Chests, chests+g.Tally.Chests
			endsOwed += min(g.Tally.Kills, 1)
			if r.Ending == replay.Over {
				lostRuns++
			}
		}
		if ends := int(gems % gemBase); ends < endsOwed || ends > len(s.mostChests) {
			t.Errorf("seed %d: %d runs were played, %d were saved with a kill, and %d ends were paid", seed, len(s.mostChests), endsOwed, ends)
		}
		// A kill takes a run back to its save, so the player may have seen, and been paid, more chests than its replay has.
		for worth, seen := range s.mostChests {
			if paid := int(gems / worth % gemBase); paid < owed[worth] || paid > seen || seen >= gemBase {
				t.Errorf("seed %d: a run whose replay has %d chests, and that showed %d at most, paid %d", seed, owed[worth], seen, paid)
			}
		}
	}
	if t.Logf("%d chests, %d runs lost", chests, lostRuns); chests < 3*stories || lostRuns < stories/2 {
		t.Error("the stories are too thin to prove anything")
	}
}

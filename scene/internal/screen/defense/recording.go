package defense

import (
	"errors"
	"slices"

	"mergekeep/assets/rules"
	"mergekeep/assets/synth"
	"mergekeep/scene/internal/paint"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/view/field"
	"mergekeep/scene/internal/view/reveal"
	"mergekeep/sim"
	"mergekeep/sim/bot"
	"mergekeep/sim/defense"
	"mergekeep/sim/replay"
)

// autosaveSeconds is the most play that a crash can lose.
const autosaveSeconds = 5

// New starts a run. A run that waits to be continued is given up first, unless the new one is a
// bot's. It fails if the route names a bot that does not exist.
func New(ctx *screen.Context, to screen.Run) (screen.Screen, error) {
	if to.Bot == "" && ctx.Saved() != nil {
		giveUpSaved(ctx)
	}
	return open(ctx, to)
}

func open(ctx *screen.Context, to screen.Run) (*Screen, error) {
	modeRules, custom := ctx.Rules(to.Mode)
	s := &Screen{ctx: ctx, run: run{game: defense.New(modeRules, to.Seed), view: field.New()}}
	if to.Bot != "" {
		var err error
		if s.bot, err = bot.New(to.Bot, to.Seed); err != nil {
			return nil, err
		}
	}
	s.account = openAccount(ctx, custom || s.bot != nil)
	s.account.beginRun()

	start := rules.NewReplay(modeRules, to.Seed)
	start.Name, start.Bot, start.Daily, start.Theme = ctx.Settings.Nickname, to.Bot, to.Daily, ctx.Profile.Theme
	start.Date, start.Run, start.Practice = ctx.UnixMillis(), s.account.run, s.account.practice
	s.recorder = replay.NewRecorder(start, replay.Defense{Game: s.game})
	s.history.note(s.game)
	s.save()
	return s, nil
}

// Continue resumes the saved run, paused. A save that does not rerun as it was recorded is an
// error, and is moved to the kept replays.
func Continue(ctx *screen.Context) (screen.Screen, error) { return resume(ctx) }

func resume(ctx *screen.Context) (*Screen, error) {
	saved := ctx.Saved()
	if saved == nil {
		return nil, errors.New("no run is saved")
	}
	s, err := rerun(ctx, saved)
	if err != nil {
		ctx.StoreRun(saved)
		ctx.KeepRun(saved.ID(), true)
	}
	return s, err
}

func rerun(ctx *screen.Context, saved *replay.Replay) (*Screen, error) {
	player, err := rules.Play(saved)
	if err != nil {
		return nil, err
	}
	game := player.Game().(replay.Defense).Game
	s := &Screen{ctx: ctx, run: run{game: game, view: field.New()}, account: openAccount(ctx, saved.Practice), paused: true}
	s.account.run = saved.Run
	s.history.note(game)
	s.recorder, err = player.Resume(s.account.profile, func() {
		events := game.Events()
		if s.clock = float64(game.Tick) / sim.TicksPerSecond; game.Tick >= saved.Ticks-field.Memory*sim.TicksPerSecond {
			s.view.Observe(events, s.clock)
		}
		for i := range events {
			s.account.notice(game, &events[i])
			s.lesson.notice(&events[i])
		}
		s.history.note(game)
		s.finder.Note(game)
	})
	if err != nil {
		return nil, err
	}
	s.account.promotions = slices.Clone(saved.Track.Waiting)
	s.account.save()
	return s, nil
}

// giveUpSaved ends the run that waits as "Give up" would, so that its time and its chests are not lost.
func giveUpSaved(ctx *screen.Context) {
	s, err := resume(ctx)
	if err != nil {
		ctx.Notify(ctx.T("archive.not_opened", err.Error()))
		return
	}
	s.end()
	ctx.Notify(ctx.T("archive.given_up", ctx.T("menu."+s.game.Rules.Mode), paint.Clock(int64(s.game.Score()))))
}

// snapshot is the run so far: a save, or once it has ended, its replay.
func (s *Screen) snapshot() *replay.Replay {
	r := s.recorder.Snapshot()
	if s.ending == nil {
		r.Track.Waiting = slices.Clone(s.account.promotions)
	} else if !s.game.Over {
		r.Ending = replay.Resigned
	}
	return r
}

// save hands the run to the archive. A bot's run is never the one to continue.
func (s *Screen) save() {
	s.savedAt, s.changed = s.ctx.Now, false
	if s.ending != nil {
		s.ctx.StoreRun(s.snapshot())
	} else if s.bot == nil {
		s.ctx.SaveRun(s.snapshot())
	}
}

// clipThat marks the present. It is saved at once, since the player may be about to leave.
func (s *Screen) clipThat() {
	if !s.recorder.Mark() {
		s.refuse(s.ctx.T("clips.too_many"))
		return
	}
	s.ctx.Sound(synth.NewBadge)
	s.tell(s.ctx.T("clips.marked"))
	s.save()
}

func (s *Screen) autosave() {
	if s.changed && s.ctx.Since(s.savedAt) >= autosaveSeconds {
		s.save()
	}
}

// Close leaves a player's run to be continued, and ends a bot's.
func (s *Screen) Close(*screen.Context) {
	if s.bot != nil {
		s.end()
	} else if s.ending == nil {
		s.account.save()
		s.save()
	}
	s.view.Close()
}

// show stores the profile and the run, and then plays the prizes' reveals and records how they were watched.
func (s *Screen) show(prizes []replay.Prize) {
	s.account.save()
	s.recorder.Pace(s.ctx.UnixMillis(), 0)
	s.save()
	s.grip = grip{}
	var rewards []reveal.Reward
	for _, prize := range prizes {
		rewards = append(rewards, screen.RewardOf(prize, s.game.Rules.Mode))
	}
	s.ctx.Open(screen.Reveal{Rewards: rewards, Watched: func(i int, began int64, viewing replay.Viewing) {
		s.recorder.Reveal(began, prizes[i], viewing)
		s.save()
	}})
}

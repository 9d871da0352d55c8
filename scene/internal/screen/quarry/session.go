package quarry

import (
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/session"
	"mergekeep/scene/internal/view/well"
	"mergekeep/sim/bot"
	"mergekeep/sim/highlight"
	"mergekeep/sim/profile"
	"mergekeep/sim/quarry"
	"mergekeep/sim/replay"
)

// New starts a run. It fails if the route names a bot or a season that does not exist.
func New(ctx *screen.Context, to screen.Run) (*Screen, error) {
	set, custom, err := ctx.RulesFor(to)
	if err != nil {
		return nil, err
	}
	s := &Screen{ctx: ctx, game: quarry.New(set.Quarry, to.Seed), view: well.New()}
	if to.Bot != "" {
		if s.bot, err = bot.NewMason(to.Bot, to.Seed); err != nil {
			return nil, err
		}
	}
	if s.againstTheClock() {
		s.countdown, s.resting = countdownBeats*beatSeconds, true
	}
	s.Session = session.Begin(ctx, mode{s}, to, set.NewReplay(to.Seed), replay.Quarry{Game: s.game}, custom)
	return s, nil
}

// Continue resumes the saved run, as session.Resume does.
func Continue(ctx *screen.Context) (*Screen, error) {
	s := &Screen{ctx: ctx, view: well.New()}
	return s, session.Resume(ctx, mode{s}, func(resumed *session.Session, game replay.Simulation) func() {
		s.Session, s.game = resumed, game.(replay.Quarry).Game
		return func() { s.finder.NoteQuarry(s.game) }
	})
}

// Close leaves the run, and frees the landscape.
func (s *Screen) Close(*screen.Context) {
	s.Leave()
	s.view.Close()
}

// mode is the screen as its session sees it.
type mode struct{ *Screen }

func (m mode) Facts() profile.Facts { return profile.Facts{} }

func (m mode) AppendUnopened(chests []session.Chest) []session.Chest {
	for _, queued := range m.game.Chests {
		chests = append(chests, session.Chest{Index: queued.Index, Chest: queued.Chest})
	}
	return chests
}

func (m mode) OpenChests(count int) {
	m.Pay(count, func(index int) bool { return m.apply(quarry.OpenChest(index)) }, nil)
}

func (mode) RewardsKey() screen.Action { return screen.KeyOpenChest }

func (m mode) LetGo() { m.rest() }

func (m mode) Conclude(r *replay.Replay) ([]highlight.Moment, float64) {
	return m.finder.Best(r), well.FallSeconds
}

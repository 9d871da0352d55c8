package defense

import (
	"math/bits"

	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/session"
	"mergekeep/scene/internal/view/field"
	"mergekeep/sim"
	"mergekeep/sim/bot"
	"mergekeep/sim/defense"
	"mergekeep/sim/highlight"
	"mergekeep/sim/kind"
	"mergekeep/sim/profile"
	"mergekeep/sim/replay"
)

// New starts a run. It fails if the route names a bot, a season or a map that does not exist.
func New(ctx *screen.Context, to screen.Run) (*Screen, error) {
	set, custom, err := ctx.RulesFor(to)
	if err != nil {
		return nil, err
	}
	s := &Screen{}
	s.assemble(ctx, defense.New(set.Defense, to.Seed))
	if to.Bot != "" {
		if s.bot, err = bot.New(to.Bot, to.Seed); err != nil {
			return nil, err
		}
	}
	s.Session = session.Begin(ctx, mode{s}, to, set.NewReplay(to.Seed), replay.Defense{Game: s.game}, custom)
	return s, nil
}

// Continue resumes the saved run, as session.Resume does.
func Continue(ctx *screen.Context) (*Screen, error) {
	s := &Screen{}
	return s, session.Resume(ctx, mode{s}, func(resumed *session.Session, game replay.Simulation) func() {
		s.assemble(ctx, game.(replay.Defense).Game)
		s.Session = resumed
		remembered := ctx.Saved().Ticks - field.Memory*sim.TicksPerSecond
		return func() {
			events := s.game.Events()
			if s.clock = fx.Seconds(s.game.Tick); s.game.Tick >= remembered {
				s.view.Observe(events, s.clock)
			}
			for i := range events {
				s.queuePromotion(&events[i])
				s.tutorial.notice(&events[i])
			}
			s.history.note(s.game)
			s.finder.Note(s.game)
		}
	})
}

// Close leaves the run, and frees the landscape.
func (s *Screen) Close(*screen.Context) {
	s.Leave()
	s.view.Close()
}

// mode is the screen as its session sees it.
type mode struct{ *Screen }

func (m mode) Facts() profile.Facts {
	g := m.game
	var fielded uint
	for i := range g.Field {
		fielded |= 1 << g.Field[i].Attribute
	}
	return profile.Facts{
		Survived: g.Score(), Kills: g.Tally.Kills, Bosses: g.Tally.Bosses, Victory: g.Won,
		TopLevel: m.topLevel, TopStar: m.topStar, Attributes: bits.OnesCount(fielded &^ (1 << kind.Plain)),
	}
}

func (m mode) AppendUnopened(chests []session.Chest) []session.Chest {
	for _, queued := range m.game.Chests {
		chests = append(chests, session.Chest{Index: queued.Index, Chest: queued.Chest})
	}
	return chests
}

func (mode) RewardsKey() screen.Action { return screen.KeyRewards }

func (m mode) LetGo() {
	m.grip.release()
	m.spells.cancel()
}

func (m mode) Conclude(r *replay.Replay) ([]highlight.Moment, float64) {
	m.selection.close()
	m.report.rank()
	return m.finder.Best(r), field.FallSeconds
}

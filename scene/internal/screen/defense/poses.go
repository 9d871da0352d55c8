package defense

import (
	"slices"

	"mergekeep/scene/internal/fx"
	"mergekeep/scene/internal/gfx"
	"mergekeep/scene/internal/screen"
	"mergekeep/scene/internal/session"
	"mergekeep/scene/internal/ui"
	"mergekeep/scene/internal/view/field"
	"mergekeep/sim"
	"mergekeep/sim/bot"
	"mergekeep/sim/defense"
	modes "mergekeep/sim/mode"
	"mergekeep/sim/profile"
)

const poseSeed = 1

// The runs that the poses play.
var (
	meadow    = screen.Run{Mode: defense.Siege, Season: 2, Seed: poseSeed}
	desert    = screen.Run{Mode: defense.Siege, Season: 2, Map: "desert", Seed: poseSeed}
	snowfield = screen.Run{Mode: defense.Siege, Season: 2, Map: "snow", Seed: poseSeed}
	seasonOne = screen.Run{Mode: defense.Siege, Season: 1, Seed: poseSeed}
	classic   = screen.Run{Mode: defense.Classic, Seed: poseSeed}
)

// Poses lists the screen's typical states.
func Poses() []screen.Pose {
	const wave = 70 // seconds, in season 2
	return []screen.Pose{
		{Name: "field", Open: posed(meadow, 3*wave+44, nil)},
		{Name: "wave-1", Open: posed(meadow, 24, nil)},
		{Name: "wave-5", Open: posed(desert, 4*wave+42, nil)},
		{Name: "wave-10", Open: posed(snowfield, 9*wave+42, nil)},
		{Name: "season-1", Open: posed(seasonOne, 9*100+45, (*Screen).letSwarmIn)},
		{Name: "classic", Open: posed(classic, 422, nil)},
		{Name: "new-monster", Open: posed(meadow, 2*wave+24, (*Screen).introduceNewest)},
		{Name: "tower-panel", Open: posed(meadow, 5*wave+47, func(s *Screen) { s.selection.selectTopDealer() })},
		{Name: "upgrades", Open: posed(meadow, 6*wave+46, func(s *Screen) { s.selection.upgrades = true })},
		{Name: "items", Open: posed(meadow, 6*wave+46, func(s *Screen) { s.bench.show(itemsTab) })},
		{Name: "chest-odds", Open: posed(meadow, wave+46, nil), Hover: session.RewardsID},
		{Name: "placing", Open: posePlacing},
		{Name: "merge-preview", Open: poseMerge},
		{Name: "aiming", Open: poseAiming},
		{Name: "pause", Open: posed(meadow, 4*wave+46, func(s *Screen) { s.Paused = true })},
		{Name: "tutorial", Open: poseTutorial},
		{Name: "game-over", Open: poseEnding(bot.Novice, defense.MaxTicks.Seconds(), towersDebrief)},
		{Name: "relic-summary", Open: poseEnding(bot.Expert, 13*wave, relicsDebrief)},
	}
}

// posed opens a run that the expert has played for some seconds, and has just handed to the player.
func posed(to screen.Run, seconds int, arrange func(*Screen)) func(*screen.Context) (screen.Screen, error) {
	return func(ctx *screen.Context) (screen.Screen, error) {
		s, err := playedBy(ctx, bot.Expert, to, seconds)
		if err != nil {
			return nil, err
		}
		if arrange != nil {
			arrange(s)
		}
		return s, nil
	}
}

// WaveTen opens the expert's run some seconds into wave 10. Rig is called as that wave begins.
func WaveTen(ctx *screen.Context, rig func(*defense.Game)) (*Screen, error) {
	const marchSeconds = 11
	run := screen.Run{Mode: defense.Siege, Seed: poseSeed}
	set, _, err := ctx.RulesFor(run)
	if err != nil {
		return nil, err
	}
	s, err := playedBy(ctx, bot.Expert, run, 9*set.Defense.WaveLength().Seconds())
	if err == nil {
		rig(s.game)
		s.playOn(marchSeconds * sim.TicksPerSecond)
	}
	return s, err
}

// poseEnding opens a tab of the summary of a bot's run, which is given up if it lasts for some seconds.
func poseEnding(player string, seconds, tab int) func(*screen.Context) (screen.Screen, error) {
	return func(ctx *screen.Context) (screen.Screen, error) {
		ctx.Profile.Records = nil
		ctx.Profile.FinishOn(modes.NewCourse(defense.Siege, 2, "meadow", 1), 4*60, profile.Facts{})
		s, err := playedBy(ctx, player, meadow, seconds)
		if err != nil {
			return nil, err
		}
		s.EndLongAgo()
		s.clock += field.Memory
		s.report.tab = tab
		return s, nil
	}
}

func playedBy(ctx *screen.Context, name string, to screen.Run, seconds int) (*Screen, error) {
	const chestsKeptFor, handOver, spareTowers = 60 * sim.TicksPerSecond, 3 * sim.TicksPerSecond, 7
	s, err := New(ctx, to)
	if err != nil {
		return nil, err
	}
	player, err := bot.New(name, poseSeed)
	if err != nil {
		return nil, err
	}
	s.bot = player
	until := sim.Tick(seconds) * sim.TicksPerSecond
	for s.game.Tick < until && !s.game.Over {
		player.KeepChests = until-s.game.Tick < chestsKeptFor
		s.clock, s.cues = fx.Seconds(s.game.Tick), s.cues[:0]
		if s.game.Tick == until-handOver && !s.game.Rules.HasRoads() {
			s.bot = nil
			s.spreadOut()
		}
		s.tick()
	}
	// A bot keeps its bench bare, as few players do.
	for len(s.game.Bench) < spareTowers && s.game.Gold >= 2*s.game.SummonPrice() && !s.game.Over {
		s.apply(defense.Summon())
	}
	s.bot, s.cues, s.newcomers.waiting = nil, nil, nil
	return s, nil
}

// spreadOut gives each tower a post of its own, since a bot packs them too closely to be told apart.
func (r *run) spreadOut() { r.standDown(0) }

// standDown benches the placed towers for some ticks, and then deploys them again.
func (r *run) standDown(ticks int) {
	placed := slices.Clone(r.game.Field)
	for _, t := range placed {
		r.apply(defense.Return(t.ID))
	}
	r.playOn(ticks)
	for _, t := range placed {
		r.apply(deploy(r.game, t.ID))
	}
}

func (r *run) playOn(ticks int) {
	for range ticks {
		r.clock = fx.Seconds(r.game.Tick)
		r.tick()
	}
	r.cues = nil
}

// letSwarmIn holds fire until a crowd and the boss are on the field, since the expert kills them as they come.
func (r *run) letSwarmIn() {
	const heldFor, foughtFor = 7.1 * sim.TicksPerSecond, 1.2 * sim.TicksPerSecond
	r.standDown(heldFor)
	r.playOn(foughtFor)
}

func (s *selection) selectTopDealer() {
	var most int64
	for _, t := range s.game.Field {
		if t.Dealt >= most {
			s.towerID, most = t.ID, t.Dealt
		}
	}
}

func poseTutorial(ctx *screen.Context) (screen.Screen, error) {
	ctx.Settings.TutorialDone = false
	s, err := playedBy(ctx, bot.Idle, meadow, 4)
	if err != nil {
		return nil, err
	}
	s.clock += field.Memory
	return s, nil
}

func (s *Screen) introduceNewest() {
	s.newcomers = newcomers{shared: s.newcomers.shared, grip: &s.grip, waiting: []defense.Species{s.game.Campaign.Plans[0].New}, age: 1}
}

// pointing is a screen on which the player keeps the cursor on a point of the field.
type pointing struct {
	*Screen
	at defense.Point
	// held is the tower being dragged, if any, and over is the region that it is held over.
	held defense.ID
	over ui.ID
}

func (p pointing) Frame(ctx *screen.Context) {
	if _, laidOut := ctx.Find(fieldID); laidOut {
		p.grip.id, p.grip.lifted = p.held, p.held != 0
		// The frame begins again, with the cursor in its place and nothing else to land on.
		ctx.Region(p.over, ctx.Frame())
		cursor := ctx.ToPixels(p.layout.field.TowerBounds(p.at).At(0.7, 0.6))
		ctx.BeginFrame(&gfx.Input{Cursor: cursor, Left: gfx.Button{Down: p.held != 0}}, ctx.Now)
	}
	p.Screen.Frame(ctx)
}

// poseMerge holds one tower over another, with two attributes to choose between if the run has such a pair.
func poseMerge(ctx *screen.Context) (screen.Screen, error) {
	s, err := playedBy(ctx, bot.Expert, meadow, 168)
	if err != nil {
		return nil, err
	}
	pose := pointing{Screen: s}
	for _, a := range slices.Concat(s.game.Field, s.game.Bench) {
		for _, b := range s.game.Field {
			if merge := s.game.PreviewMerge(a.ID, b.ID); merge.Refusal == defense.Allowed && (pose.held == 0 || merge.OffersOther) {
				pose.held, pose.over, pose.at = a.ID, towerID(b.ID), b.Pos
			}
		}
	}
	return pose, nil
}

// posePlacing holds a tower over the road, from where it would step aside.
func posePlacing(ctx *screen.Context) (screen.Screen, error) {
	s, err := playedBy(ctx, bot.Expert, desert, 95)
	if err != nil {
		return nil, err
	}
	return pointing{Screen: s, held: s.game.Field[0].ID, over: fieldID, at: s.game.RoadPoint(0, s.game.RoadLength(0)*3/4)}, nil
}

// poseAiming aims a spell at the middle of the crowd.
func poseAiming(ctx *screen.Context) (screen.Screen, error) {
	s, err := playedBy(ctx, bot.Expert, meadow, 5*70+20)
	if err != nil {
		return nil, err
	}
	for s.game.Spells.Recharge[defense.Barrage] > 0 && !s.game.Over {
		s.playOn(1)
	}
	s.spells.aiming, s.newcomers.waiting = true, nil
	pose := pointing{Screen: s, over: aimID, at: s.game.RoadPoint(0, s.game.RoadLength(0)/2)}
	if enemies := s.game.Enemies; len(enemies) > 0 {
		pose.at = enemies[len(enemies)/2].Pos
	}
	return pose, nil
}

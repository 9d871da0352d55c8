package reveal

import (
	"mergekeep/scene/internal/paint"
	"mergekeep/sim/defense"
	"mergekeep/sim/profile"
	"mergekeep/sim/replay"
)

// Subject names a kind of reward that the showcase, the studio and render reveal can make up.
type Subject uint8

// The subjects.
const (
	ChestSubject Subject = iota
	MedalSubject
	TowerSubject
	RelicSubject
	SubjectCount = iota
)

// samplers has each subject's name on the command line, and makes up its rewards.
var samplers = [SubjectCount]struct {
	name   string
	sample func(Sample, *defense.Rules, profile.Balance) Reward
}{
	ChestSubject: {"chest", sampleChest},
	MedalSubject: {"medal", sampleMedal},
	TowerSubject: {"tower", samplePromotion},
	RelicSubject: {"relic", sampleRelics},
}

// OfPrize is the reveal of a prize won in a mode. Play shows its prizes this way too, so a replay holds all that was seen.
func OfPrize(prize replay.Prize, mode string) Reward {
	switch {
	case prize.Medal != nil:
		return Medal(*prize.Medal, prize.After)
	case prize.Record != nil:
		return NewRecord(Record{Mode: mode, Previous: prize.Record.Previous, Score: prize.Record.Score}, prize.After)
	case prize.Promotion != nil:
		return promoted(*prize.Promotion, prize.After)
	}
	return openedChests(prize)
}

// SubjectNames lists the subjects as the command line spells them.
func SubjectNames() []string {
	var names []string
	for _, s := range samplers {
		names = append(names, s.name)
	}
	return names
}

// SubjectLabels lists the subjects in the player's language.
func SubjectLabels(c *paint.Canvas) (labels [SubjectCount]string) {
	for i, s := range samplers {
		labels[i] = c.T(paint.Format("reveal.subject_%s", s.name))
	}
	return labels
}

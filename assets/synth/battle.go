package synth

// Theme is a landscape's music.
type Theme uint8

// The themes. Any other value counts as MeadowTheme.
const (
	MeadowTheme Theme = iota // a march in C major
	DesertTheme              // a caravan song in E Phrygian
	SnowTheme                // a sleigh song in F Lydian
)

// Battle is how a run of Siege or Classic stands, which is all that its music follows.
type Battle struct {
	Theme Theme
	// Seconds is the run's own clock. The music starts from it, and starts again if it goes back.
	Seconds float64
	// Wave counts from 1. LastWave is the one whose boss wins the run, or 0 if none does.
	Wave, LastWave int
	// Danger runs from 0 to 1.
	Danger float32
	// Boss is 0 while none lives. From 1 it chooses among the bosses' four tunes, in turn.
	Boss        int
	SecondPhase bool
	Won         bool
	// Ducked makes the music quiet and muffled, under a reveal or a pause.
	Ducked bool
}

// SetBattle plays a run's music, which takes up each change at a bar line. It may be called every
// frame. SetMusic with DuckedMusic ducks it, and any other track replaces it.
func (m *Mixer) SetBattle(b Battle) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.band.follow(b)
}

var (
	themes     = [...]*piece{MeadowTheme: &meadowPiece, DesertTheme: &desertPiece, SnowTheme: &snowPiece}
	bossPieces = [...]*piece{&swampPiece, &giantPiece, &furnacePiece, &wingsPiece}
)

func (t Theme) piece() *piece {
	if int(t) >= len(themes) {
		t = MeadowTheme
	}
	return themes[t]
}

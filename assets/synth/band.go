package synth

// band plays the music.
type band struct {
	choir
	track  Track
	danger float64
}

func newBand() band { return band{choir: newChoir(96)} }

func (b *band) request(track Track, danger float64) { b.track, b.danger = track, danger }

func (b *band) mix(out *bus, _ bool) { b.choir.mix(out) }

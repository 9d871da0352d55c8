package reveal

import "slices"

// Span is one beat of a show, named as in Beats. Times are in seconds.
type Span struct {
	Name       string
	Start, End float32
}

// Spans lays out an Unattended show. All of its upgrades are one span.
func (s *Show) Spans() []Span {
	p := s.plan(never / 2)
	starts := []float32{0, p.upgrades[0], p.charge, p.burst, p.hero, p.reveal, p.settle, p.collect}
	var spans []Span
	end := p.end
	for i, name := range slices.Backward(Beats()) {
		if starts[i] < end {
			spans, end = slices.Insert(spans, 0, Span{name, starts[i], end}), starts[i]
		}
	}
	return spans
}

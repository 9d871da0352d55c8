package toon

// Draft runs draw with its bakes made at low quality, for large sprites that must be ready soon.
// They are still oversize, and so still smoothed as they are drawn. A Patient baker ignores it.
func (b *Baker) Draft(draw func()) {
	defer func(was bool) { b.pipeline.High = was }(b.pipeline.High)
	b.pipeline.High = b.Patient
	draw()
}

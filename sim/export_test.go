package sim

func (s *Stream) Uint64() uint64 { return s.next() }

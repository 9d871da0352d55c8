package main

import (
	"mergekeep/assets/settings"
	"mergekeep/cmd/mergekeep/internal/store"
)

// flagless keeps the command line's flags out of the settings file: a value is stored only once
// the player has moved it from where the flags put it.
type flagless struct {
	*store.Store
	stored, flagged settings.Settings
}

func (f *flagless) SaveSettings(s settings.Settings) error {
	unflag(&s.Quality, &f.flagged.Quality, &f.stored.Quality)
	unflag(&s.Language, &f.flagged.Language, &f.stored.Language)
	unflag(&s.ReducedMotion, &f.flagged.ReducedMotion, &f.stored.ReducedMotion)
	unflag(&s.Pack, &f.flagged.Pack, &f.stored.Pack)
	unflag(&s.Muted, &f.flagged.Muted, &f.stored.Muted)
	return f.Store.SaveSettings(s)
}

func unflag[T comparable](value, flagged, stored *T) {
	if *value == *flagged {
		*value = *stored
	} else {
		*flagged, *stored = *value, *value
	}
}

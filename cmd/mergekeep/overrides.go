package main

import (
	"mergekeep/assets/settings"
	"mergekeep/cmd/mergekeep/internal/store"
)

// withoutOverrides keeps the command line's flags out of the settings file: a value is stored only
// once the player has moved it from where the flags put it.
type withoutOverrides struct {
	*store.Store
	stored, flagged settings.Settings
}

func (f *withoutOverrides) SaveSettings(s settings.Settings) error {
	removeOverride(&s.Quality, &f.flagged.Quality, &f.stored.Quality)
	removeOverride(&s.Language, &f.flagged.Language, &f.stored.Language)
	removeOverride(&s.ReducedMotion, &f.flagged.ReducedMotion, &f.stored.ReducedMotion)
	removeOverride(&s.Pack, &f.flagged.Pack, &f.stored.Pack)
	removeOverride(&s.Muted, &f.flagged.Muted, &f.stored.Muted)
	return f.Store.SaveSettings(s)
}

// removeOverride puts back the stored value, unless the player has changed the flag's.
func removeOverride[T comparable](value, flagged, stored *T) {
	if *value == *flagged {
		*value = *stored
	} else {
		*flagged, *stored = *value, *value
	}
}

package scene

import (
	"reflect"
	"time"

	"mergekeep/assets/settings"
)

// settingsKeeper stores the settings soon after they change, but not on each frame of a slider's drag.
type settingsKeeper struct {
	app    *app
	stored settings.Settings
	due    time.Time
}

func (k *settingsKeeper) storeNowAndThen(now time.Time) {
	if now.After(k.due) {
		k.due = now.Add(time.Second)
		k.store()
	}
}

func (k *settingsKeeper) store() {
	current, store := k.app.ctx.Settings, k.app.config.Store
	if store == nil || reflect.DeepEqual(*current, k.stored) {
		return
	}
	k.stored = current.Clone()
	if err := store.SaveSettings(current.Clone()); err != nil {
		k.app.Notify(k.app.ctx.T("notice.settings_not_saved", err.Error()))
	}
}

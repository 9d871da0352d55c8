//go:build !windows && !darwin

package desktop

import (
	"cmp"
	"context"
	"os"
	"strings"
)

// locale follows gettext's order of variables.
func locale(context.Context) string {
	preferred, _, _ := strings.Cut(os.Getenv("LANGUAGE"), ":")
	return cmp.Or(preferred, os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
}

func reducedMotion(ctx context.Context) bool {
	animations := ask(ctx, "gsettings", "get", "org.gnome.desktop.interface", "enable-animations")
	// With no address, gdbus would start a bus of its own and leave it running.
	if os.Getenv("DBUS_SESSION_BUS_ADDRESS") != "" {
		portal := ask(ctx, "gdbus", "call", "--session",
			"--dest", "org.freedesktop.portal.Desktop", "--object-path", "/org/freedesktop/portal/desktop",
			"--method", "org.freedesktop.portal.Settings.Read", "org.freedesktop.appearance", "reduced-motion")
		if strings.Contains(<-portal, "<uint32 1>") {
			return true
		}
	}
	return <-animations == "false"
}

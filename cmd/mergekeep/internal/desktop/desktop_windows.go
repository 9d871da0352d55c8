package desktop

import (
	"context"
	"unsafe"

	"golang.org/x/sys/windows"
)

func locale(context.Context) string {
	languages, err := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	if err != nil || len(languages) == 0 {
		return ""
	}
	return languages[0]
}

func reducedMotion(context.Context) bool {
	const getClientAreaAnimation = 0x1042
	var animated int32
	systemParametersInfo := windows.NewLazySystemDLL("user32.dll").NewProc("SystemParametersInfoW")
	answered, _, _ := systemParametersInfo.Call(getClientAreaAnimation, 0, uintptr(unsafe.Pointer(&animated)), 0)
	return answered != 0 && animated == 0
}

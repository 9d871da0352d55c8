//go:build !windows && !darwin

// GLFW 3.3 reports a key as pressed before the input method has said whether it wants it, so a
// Backspace meant for an unfinished syllable would delete the finished one too. GLFW has no option
// for this. So the linker sends two of its Xlib calls here, by the --wrap flags in desktop_x11.go.

#include <stdint.h>

#include <X11/Xutil.h>
#include <X11/keysym.h>

#include "desktop_x11.h"

Bool __real_XFilterEvent(XEvent *event, Window window);
void __real_XSetICFocus(XIC context);

static Bool typing;        // a text field has the keyboard
static XIC inputContext;   // the window's, once it has had the focus
static Time lastTaken;     // the time of the latest key that the input method took, or 0
static Time takenAtCommit; // lastTaken as it was when text arrived, or 0 if a key has arrived since

void __wrap_XSetICFocus(XIC context) {
	inputContext = context;
	__real_XSetICFocus(context);
}

void useInputMethod(Bool on) { typing = on; }

void forgetInputContext(void) {
	inputContext = NULL;
	lastTaken = takenAtCommit = 0;
}

char *finishComposing(void) { return inputContext ? Xutf8ResetIC(inputContext) : NULL; }

// hide turns an event into one of no type, which GLFW passes over.
static Bool hide(XEvent *event) {
	event->type = 0;
	return True;
}

static Bool endsComposing(XKeyEvent *key) {
	KeySym symbol = XLookupKeysym(key, 0);
	Bool withAlt = key->state & Mod1Mask;
	return !withAlt && (symbol == XK_Return || symbol == XK_KP_Enter || symbol == XK_Escape);
}

// noLaterThan compares times of the X server, which are 32 bits long and start again.
static Bool noLaterThan(Time time, Time limit) { return limit != 0 && (int32_t)(limit - time) >= 0; }

// The input method takes each key away. It hands back those that it has no use for, with their
// times unchanged, and sends its text as a press of the key code 0.
Bool __wrap_XFilterEvent(XEvent *event, Window window) {
	if (event->type != KeyPress && event->type != KeyRelease) {
		return __real_XFilterEvent(event, window);
	}
	XKeyEvent key = event->xkey; // a copy, because some input methods change the event
	Bool isText = key.keycode == 0;
	// Outside a text field every key is a hotkey. Xlib must still see what comes back from before.
	if (!typing && !isText && !noLaterThan(key.time, lastTaken)) {
		return False;
	}
	if (__real_XFilterEvent(event, window)) {
		lastTaken = key.time;
		return key.type == KeyPress ? hide(event) : True;
	}
	if (key.type == KeyRelease) {
		return False;
	}
	Bool madeText = !isText && noLaterThan(key.time, takenAtCommit) && endsComposing(&key);
	takenAtCommit = isText ? lastTaken : 0;
	return madeText ? hide(event) : False; // such an Enter has finished a syllable, and that was its job
}

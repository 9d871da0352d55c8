//go:build !windows && !darwin

#include <X11/Xatom.h>

#include "desktop_x11.h"

static int ignoreError(Display *display, XErrorEvent *error) { return 0; }

// windowNamedBy reads a property that holds a window, and gives None if there is no such property or owner.
static Window windowNamedBy(Display *display, Window owner, Atom property) {
	Atom type;
	int format;
	unsigned long count = 0, left;
	unsigned char *value = NULL;
	XGetWindowProperty(display, owner, property, 0, 1, False, XA_WINDOW, &type, &format, &count, &left, &value);
	Window named = value && count ? *(Window *)value : None;
	XFree(value);
	return named;
}

// A window manager shows that it runs by a property of the root, which names a window that has the
// same property. One that was killed leaves the first without the second. GLFW 3.3 then forgets to
// put its error handler away, and fails an assertion at the next use of it.
void forgetDeadWindowManager(Display *display) {
	Window root = DefaultRootWindow(display);
	Atom check = XInternAtom(display, "_NET_SUPPORTING_WM_CHECK", False);
	Window named = windowNamedBy(display, root, check);
	if (named == None) {
		return;
	}
	XErrorHandler usual = XSetErrorHandler(ignoreError);
	if (windowNamedBy(display, named, check) == None) {
		XGrabServer(display); // so that a window manager that is just starting keeps its property
		if (windowNamedBy(display, windowNamedBy(display, root, check), check) == None) {
			XDeleteProperty(display, root, check);
		}
		XUngrabServer(display);
	}
	XSync(display, False);
	XSetErrorHandler(usual);
}

void setFullscreenMonitor(Display *display, Window window, long number) {
	const long fromApplication = 1;
	XEvent request = {.xclient = {
		.type = ClientMessage,
		.window = window,
		.message_type = XInternAtom(display, "_NET_WM_FULLSCREEN_MONITORS", False),
		.format = 32,
		.data.l = {number, number, number, number, fromApplication}, // the top, bottom, left and right edges
	}};
	XSendEvent(display, DefaultRootWindow(display), False, SubstructureNotifyMask | SubstructureRedirectMask, &request);
	XFlush(display);
}

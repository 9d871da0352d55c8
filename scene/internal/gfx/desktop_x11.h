#include <X11/Xlib.h>
#include <X11/extensions/Xinerama.h>

// desktop_x11.c
void forgetDeadWindowManager(Display *display);
void setFullscreenMonitor(Display *display, Window window, long number);

// inputmethod_x11.c
void useInputMethod(Bool on);
void forgetInputContext(void);
char *finishComposing(void);

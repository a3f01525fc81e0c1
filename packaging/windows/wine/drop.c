// usage: drop WINDOW URI-LIST
// Drops files on the middle of an X window, as a file manager does (the XDND protocol).
#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <stdlib.h>
#include <string.h>

static Display *display;
static Window source, target;

static Atom atom(const char *name) { return XInternAtom(display, name, False); }

static void tell(const char *message, long first, long second, long third, long fourth) {
	XEvent event = {.xclient = {
		.type = ClientMessage, .window = target, .message_type = atom(message), .format = 32,
		.data.l = {(long)source, first, second, third, fourth},
	}};
	XSendEvent(display, target, False, NoEventMask, &event);
}

// await hands the list to whoever asks for it, until the target sends a message.
static void await(const char *message, const char *list) {
	for (;;) {
		XEvent event;
		XNextEvent(display, &event);
		if (event.type == ClientMessage && event.xclient.message_type == atom(message)) {
			return;
		}
		if (event.type == SelectionRequest) {
			XSelectionRequestEvent *asked = &event.xselectionrequest;
			XChangeProperty(display, asked->requestor, asked->property, asked->target, 8, PropModeReplace,
				(const unsigned char *)list, (int)strlen(list));
			XEvent answer = {.xselection = {
				.type = SelectionNotify, .requestor = asked->requestor, .selection = asked->selection,
				.target = asked->target, .property = asked->property, .time = asked->time,
			}};
			XSendEvent(display, asked->requestor, False, NoEventMask, &answer);
		}
	}
}

int main(int count, char **arguments) {
	display = XOpenDisplay(NULL);
	if (count != 3 || display == NULL) {
		return EXIT_FAILURE;
	}
	Window root = DefaultRootWindow(display), child;
	source = XCreateSimpleWindow(display, root, 0, 0, 1, 1, 0, 0, 0);
	target = strtoul(arguments[1], NULL, 0);
	XWindowAttributes size;
	XGetWindowAttributes(display, target, &size);
	int x, y;
	XTranslateCoordinates(display, target, root, size.width / 2, size.height / 2, &x, &y, &child);

	const long version = 5;
	XSetSelectionOwner(display, atom("XdndSelection"), source, CurrentTime);
	tell("XdndEnter", version << 24, (long)atom("text/uri-list"), None, None);
	tell("XdndPosition", 0, x << 16 | y, CurrentTime, (long)atom("XdndActionCopy"));
	await("XdndStatus", arguments[2]);
	tell("XdndDrop", 0, CurrentTime, 0, 0);
	await("XdndFinished", arguments[2]);
	return EXIT_SUCCESS;
}

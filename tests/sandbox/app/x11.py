"""Drives a window under Xvfb, which has no window manager."""
import ctypes
import subprocess
import time

from harness import SandboxTest


def xdotool(*arguments):
    return subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True, timeout=60,
                          check=False).stdout.strip()


class ClientMessage(ctypes.Structure):
    _fields_ = [("type", ctypes.c_int), ("serial", ctypes.c_ulong), ("send_event", ctypes.c_int),
                ("display", ctypes.c_void_p), ("window", ctypes.c_ulong), ("message_type", ctypes.c_ulong),
                ("format", ctypes.c_int), ("data", ctypes.c_long * 5), ("rest_of_event", ctypes.c_long * 12)]


def click_close_button(window):
    """Asks, as a window manager would. xdotool can only destroy a window."""
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(xlib.XOpenDisplay(None))
    event = ClientMessage(type=33, window=int(window), format=32,
                          message_type=xlib.XInternAtom(display, b"WM_PROTOCOLS", 0))
    event.data[0] = xlib.XInternAtom(display, b"WM_DELETE_WINDOW", 0)
    xlib.XSendEvent(display, ctypes.c_ulong(int(window)), 0, ctypes.c_long(0), ctypes.byref(event))
    xlib.XCloseDisplay(display)


class WindowTest(SandboxTest):
    """The program is `self.process`."""

    def wait_for(self, what, condition):
        deadline = time.monotonic() + 120
        while not (found := condition()):
            self.assertIsNone(self.process.poll(), f"it ended before {what}")
            self.assertLess(time.monotonic(), deadline, f"no {what}")
            time.sleep(0.05)
        return found

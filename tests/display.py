"""A virtual 1366x768 screen, for driving the program from outside as a user does."""

import mmap
import os
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

WIDTH, HEIGHT = 1366, 768


class Display(NamedTuple):
    environment: dict
    pixels: mmap.mmap

    def painted(self):
        """Whether any window has drawn near the top left. The bare screen is black."""
        start = len(self.pixels) - WIDTH * HEIGHT * 4 + (300 * WIDTH + 400) * 4
        return any(self.pixels[start : start + 3])


@contextmanager
def virtual_display():
    # Xvfb syncs its frame buffer file after every change, so on a disk it would slow each repaint.
    with tempfile.TemporaryDirectory(dir="/dev/shm" if os.access("/dev/shm", os.W_OK) else None) as folder:
        command = [
            "Xvfb",
            "-displayfd",
            "1",
            "-screen",
            "0",
            f"{WIDTH}x{HEIGHT}x24",
            "-fbdir",
            folder,
            "-br",
            "-nocursor",
            "-noreset",
            "-nolisten",
            "tcp",
        ]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as server:
            try:
                environment = os.environ | {
                    "DISPLAY": f":{server.stdout.readline().strip()}",
                    "QT_QPA_PLATFORM": "xcb",
                }
                with Path(folder, "Xvfb_screen0").open("rb") as screen:
                    yield Display(environment, mmap.mmap(screen.fileno(), 0, access=mmap.ACCESS_READ))
            finally:
                server.terminate()

"""The script that PyInstaller freezes."""

import os
import sys

from offcourse.cli import main

if sys.platform == "linux":
    # Ours is already in force. The desktop's own programs, such as its file manager, must not load our libraries.
    os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")

sys.exit(main())

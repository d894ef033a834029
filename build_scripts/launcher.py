"""The script that PyInstaller freezes."""

import sys

from offcourse.cli import main

sys.exit(main())

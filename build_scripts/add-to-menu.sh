#!/bin/sh
# Adds this folder's Off Course to the applications menu. Run it again after moving the folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
menu="${XDG_DATA_HOME:-$HOME/.local/share}/applications"
mkdir -p "$menu"
{
    grep -v -e '^Exec=' -e '^Icon=' "$here/offcourse.desktop"
    printf 'Exec="%s/OffCourse" %%F\nIcon=%s/offcourse.svg\n' "$here" "$here"
} >"$menu/offcourse.desktop"
echo "Off Course is in your applications menu."

#!/bin/sh
# Usage: [PREFIX=DIR] [DESTDIR=DIR] install.sh [--uninstall]
# Copies the game from beside this script to PREFIX, which is ~/.local by default, and adds it to
# the desktop's menu. Uninstalling leaves the player's own files alone.
set -eu
prefix=${PREFIX:-$HOME/.local}
case $prefix in
/*) ;;
\~/*) prefix=$HOME${prefix#\~} ;; # some shells leave the tilde in PREFIX=~/x
*) prefix=$PWD/$prefix ;;
esac
from=$(dirname "$0")
to=${DESTDIR:-}$prefix
entry=$to/share/applications/mergekeep.desktop
umask 022

# each ACTION calls ACTION SOURCE TARGET MODE for every file.
each() {
	"$1" mergekeep bin/mergekeep 755
	"$1" desktop/mergekeep.desktop share/applications/mergekeep.desktop 644
	"$1" desktop/mergekeep.xml share/mime/packages/mergekeep.xml 644
	"$1" LICENSES.txt share/doc/mergekeep/copyright 644
	for side in 16 32 48 256; do
		"$1" "desktop/$side.png" "share/icons/hicolor/${side}x$side/apps/mergekeep.png" 644
	done
}
add() { mkdir -p "$(dirname "$to/$2")" && install -m "$3" "$from/$1" "$to/$2"; }
remove() { rm -f "$to/$2"; }

case ${1:-} in
"")
	each add
	# The desktop's PATH may lack the folder. Exec has three layers of escapes: %, quotes and the file's own.
	program=$(printf %s "$prefix/bin/mergekeep" | sed 's/%/%%/g; s/["`$\\]/\\&/g; s/\\/\\\\/g')
	{ grep -v '^Exec=' "$from/desktop/mergekeep.desktop" && printf 'Exec="%s" %%f\n' "$program"; } >"$entry"
	echo "Installed $to/bin/mergekeep"
	;;
--uninstall)
	each remove
	rmdir "$to/share/doc/mergekeep" 2>/dev/null || true
	;;
*)
	echo "Usage: [PREFIX=DIR] $0 [--uninstall]" >&2
	exit 1
	;;
esac

# A package manager does this for staged files. A desktop that lacks the tools keeps no such caches.
if [ -z "${DESTDIR:-}" ]; then
	update-desktop-database "$to/share/applications" 2>/dev/null || true
	update-mime-database "$to/share/mime" 2>/dev/null || true
	touch -c "$to/share/icons/hicolor"
fi

#!/bin/sh
# Installs Wenmai for this user, or under the folder that is given.
set -eu

here=$(dirname "$0")
mkdir -p "${1:-$HOME/.local}"
prefix=$(cd "${1:-$HOME/.local}" && pwd)
cp -Rf "$here/bin" "$here/share" "$prefix"

# The desktop's own search path may lack the folder, so name the program in full.
for entry in "$here"/share/applications/*.desktop; do
	{
		grep -v '^Exec=' "$entry"
		printf 'Exec="%s/bin/wenmai" %%F\n' "$prefix"
	} >"$prefix/share/applications/${entry##*/}"
done
if command -v update-mime-database >/dev/null; then update-mime-database "$prefix/share/mime" 2>/dev/null; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database "$prefix/share/applications"; fi

echo "Installed. Open Wenmai from the applications menu, or run $prefix/bin/wenmai."

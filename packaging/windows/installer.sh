#!/usr/bin/env bash
# usage: installer.sh FOLDER VERSION OUTPUT
# Packs a folder's files into an installer, with NSIS.
set -euo pipefail
export LC_ALL=C.UTF-8
tree=$1 version=$2 output=$3

removals=$(mktemp)
trap 'rm -f "$removals"' EXIT
# shellcheck disable=SC2016 # $INSTDIR is the installer's.
find "$tree" -mindepth 1 -depth \( -type d -printf 'RMDir "$INSTDIR/%P"\n' -o -printf 'Delete "$INSTDIR/%P"\n' \) |
	tr / '\134' >"$removals"

# whole prints a path as makensis needs it, which works in its script's folder.
whole() {
	if command -v cygpath >/dev/null; then cygpath -aw "$1"; else realpath "$1"; fi
}

makensis -V2 -WX -INPUTCHARSET UTF8 "-DVERSION=$version" "-DTREE=$(whole "$tree")" \
	"-DREMOVALS=$(whole "$removals")" "-DOUTPUT=$(whole "$output")" packaging/windows/installer.nsi

#!/bin/sh
# Installs those of the named Debian or Ubuntu packages that are missing.
# "a|b" is met by either, and installs a.
set -eu

if ! command -v apt-get >/dev/null; then
	if [ "$(uname -s)" = Linux ]; then
		echo "This system has no apt. If the next step fails, install its equivalents of: $*" >&2
	fi
	exit 0
fi

installed() {
	for name in $(echo "$1" | tr '|' ' '); do
		dpkg-query --show --showformat '${db:Status-Status}\n' "$name" 2>/dev/null | grep -qx installed && return 0
	done
	return 1
}

missing=
for package in "$@"; do
	installed "$package" || missing="$missing ${package%%|*}"
done
[ -n "$missing" ] || exit 0

sudo=
if [ "$(id -u)" -ne 0 ]; then
	if ! command -v sudo >/dev/null; then
		echo "System packages are missing. As root, run: apt-get install$missing" >&2
		exit 1
	fi
	sudo=sudo
fi

echo "Installing missing system packages${sudo:+ with sudo}:$missing" >&2
# One unreachable source fails the update, though the others may have all we need.
$sudo apt-get update -qq || true
# shellcheck disable=SC2086 # The list is split on purpose.
$sudo env DEBIAN_FRONTEND=noninteractive \
	apt-get install -qq --yes --no-install-recommends -o DPkg::Lock::Timeout=300 $missing

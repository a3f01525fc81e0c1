# shellcheck shell=bash
# Shared by the packaging scripts, which make runs from the project's root.
set -euo pipefail
umask 022

: "${VERSION:?run this through make}" "${APP_ID:?run this through make}"
export CGO_ENABLED=1

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
mkdir -p dist

# fill prints a template with the version and the ID filled in.
fill() {
	sed -e "s/@VERSION@/$VERSION/g" -e "s/@VERSION_COMMAS@/${VERSION//./,}/g" -e "s/@APP_ID@/$APP_ID/g" "$1"
}

# add_documents copies the licences and the sample into a folder.
add_documents() {
	mkdir -p "$1"
	cp -R assets/licences assets/sample "$1"
	cp LICENSE "$1/LICENSE.txt"
}

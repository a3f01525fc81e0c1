#!/usr/bin/env bash
# Fails if a function is called by none of our programs, whether or not tests call it.
# The release's exported names count as called, and packages that exist for tests
# (testkit, or a name that ends in "test") are not judged.
set -euo pipefail

user=$(mktemp -d _user.XXXXXX)
trap 'rm -rf "$user"' EXIT
go run -C .ci/api . user >"$user/main.go"

found=$(deadcode ./... "./$user" && go run -C .ci/api . uncalled)
if grep -vE '^$|^[^:]*(/testkit/[^:]*|test/[^/:]*):' <<<"$found"; then
	echo 'Remove these, or move them to the tests that call them.' >&2
	exit 1
fi

#!/bin/sh
# The part of test-install.sh that the ordinary user runs, in an empty home folder.
set -eu

fail() {
	echo "$1" >&2
	exit 1
}

[ "$(id -u)" -ne 0 ] || fail "This must not run as root."
if command -v fc-list >/dev/null && [ -n "$(fc-list :lang=zh)" ]; then fail "A Chinese font is still in reach."; fi

wenmai-cli analyze ../sample/*.txt --stopwords ../sample/stop_words.xlsx --topics 5 --out 主题.xlsx >topics.txt
cat topics.txt
for word in 茶 船 银 药 戏; do
	grep -q "$word" topics.txt || fail "No topic has a word with $word, though the sample has such a theme."
done
unzip -p 主题.xlsx '*.xml' | grep -q 茶园 || fail "The workbook lacks the sample's words."

WENMAI_PROGRAM=$(command -v wenmai) ../smoke.test -test.v >window.txt || true
cat window.txt
grep -q '^--- PASS: TestWindowAnalysesTheSample' window.txt || fail "The window did not do its job."

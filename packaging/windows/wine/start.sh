# shellcheck shell=bash disable=SC2154 # common.sh makes the stage.
# Starts a Chinese Windows in $stage: Wine on a virtual 1920×1080 screen at 150%,
# for a user with a Chinese name. stop_wine ends it.

export WINEPREFIX=$stage/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
export USER=林同学 HOME=$stage/home
# shellcheck disable=SC2034 # For the scripts that source this one.
profile=$WINEPREFIX/drive_c/users/$USER

# await polls until a command succeeds. Its patience only keeps a failure from hanging.
await() {
	local what=$1 deadline=$((SECONDS + 300))
	shift
	until "$@"; do
		[ "$SECONDS" -lt "$deadline" ] || fail "Gave up waiting for $what."
		sleep 1
	done
}

fail() {
	echo "$1" >&2
	exit 1
}

start_wine() {
	mkdir -p "$HOME" "$stage/locales"
	localedef -i zh_CN -f UTF-8 "$stage/locales/zh_CN.UTF-8"
	# The shell itself cannot find the new locale, and would warn.
	{ export LOCPATH=$stage/locales LC_ALL=zh_CN.UTF-8; } 2>/dev/null

	Xvfb -displayfd 1 -screen 0 1920x1080x24 -nolisten tcp -noreset >"$stage/display" &
	screen=$!
	await 'the screen' test -s "$stage/display"
	DISPLAY=:$(<"$stage/display")
	export DISPLAY
	# It hands over the keyboard, and ends with the screen.
	openbox --sm-disable 2>/dev/null &

	wine wineboot --init 2>/dev/null
	"$CC" -shared -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" packaging/windows/wine/bcryptprimitives.c -ladvapi32
	wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d 144 /f >/dev/null
	wine reg add 'HKCU\Software\Wine' /v Version /d win10 /f >/dev/null
	wineserver --wait
}

stop_wine() {
	wineserver --kill || true
	if [ -n "${screen:-}" ]; then kill "$screen"; fi
}

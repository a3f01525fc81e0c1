# shellcheck shell=bash disable=SC2154 # test.sh sets the paths.
# Drives the installed window by its shortcuts, and judges by titles and files alone.

# showing says whether a window's title matches, and keeps that window.
showing() { window=$(xdotool search --onlyvisible --name "$1" | head -1) && [ -n "$window" ]; }

ended() { timeout 1 wineserver --wait; }

# press_until repeats a key until a command succeeds, as nothing shows when a window is ready for it.
press_until() {
	local key=$1
	shift
	"$@" && return
	xdotool key "$key"
	for _ in 1 2 3 4 5; do
		sleep 1
		"$@" && return
	done
	return 1
}

open_export_dialog() {
	showing '^导出$' && return
	xdotool key ctrl+e sleep 1
	press_until Return showing '^导出$'
}

drop() {
	natively cc -o "$stage/drop" packaging/windows/wine/drop.c -lX11
	timeout 120 "$stage/drop" "$window" "$(printf 'file://%s\r\n' "$@")"$'\n'
}

check_on_screen() {
	local X Y WIDTH HEIGHT
	eval "$(xdotool getwindowgeometry --shell "$window" | grep -E '^(X|Y|WIDTH|HEIGHT)=')"
	((X >= 0 && Y >= 0 && WIDTH <= 1920 && HEIGHT <= 1080))
}

quit() {
	await 'the window to close' press_until ctrl+q ended
	! grep -E 'panic|fatal error' "$profile/AppData/Roaming/wenmai/wenmai.log" || fail 'The window crashed.'
}

test_window() {
	mkdir -p "$thesis"
	cp assets/sample/青溪渡.txt assets/sample/stop_words.xlsx "$thesis"
	timeout 300 wine start /unix "$shortcut"
	await 'the window' showing '^文脉$'
	await 'the window to fit the screen' check_on_screen
	drop "$thesis/青溪渡.txt" "$thesis/stop_words.xlsx"
	await 'the dropped novel' showing '^青溪渡'
	await 'topics' press_until ctrl+r showing '个主题'

	# Both dialogs must open in the folder that the novel came from.
	await 'the dialog for saving' press_until ctrl+s showing '^保存项目$'
	xprop -id "$window" WM_TRANSIENT_FOR | grep -q 'window id' || fail 'The dialog can fall behind the window.'
	await 'the saved project' press_until Return test -s "$thesis/青溪渡.wenmai"
	await 'the dialog for exporting' open_export_dialog
	await 'the workbook' press_until Return test -s "$thesis/青溪渡.xlsx"
	quit
	[ -s "$profile/AppData/Roaming/wenmai/window.json" ] || fail "The window's place was not kept."

	# Windows looks for a file's type among the user's own too, and Wine 8 only among the machine's.
	for class in .wenmai Wenmai.Project; do
		wine reg copy "HKCU\\Software\\Classes\\$class" "HKLM\\Software\\Classes\\$class" /s /f >/dev/null
	done
	timeout 300 wine start /unix "$thesis/青溪渡.wenmai"
	await 'a double-click to open the project' showing '^青溪渡.*个主题'
	quit

	natively go run ./app/cmd/wenmai-cli export "$thesis/青溪渡.wenmai" --tables "$stage/saved" >/dev/null
	natively go run ./app/cmd/wenmai-cli analyze assets/sample/青溪渡.txt --stopwords assets/sample/stop_words.xlsx --tables "$stage/fitted" >/dev/null
	diff -r "$stage/saved" "$stage/fitted" >/dev/null || fail "The window's topics differ from Linux's."
}

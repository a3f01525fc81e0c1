#!/usr/bin/env bash
# Builds the Windows zip and installer with mingw-w64, on Linux or under MSYS2.
. packaging/common.sh
. packaging/windows/toolchain.sh

windres=$(tool $mingw-windres windres)
objdump=$(tool $mingw-objdump objdump)

name=wenmai-$VERSION-windows-amd64
tree=$stage/$name

# build makes one program from its name, package and subsystem.
build() {
	local resources=$stage/$1.o
	fill packaging/windows/wenmai.rc | sed "s/@PROGRAM@/$1/" >"$stage/$1.rc"
	(cd "$stage" && "$windres" --codepage 65001 -O coff "$1.rc" "$1.o")
	if command -v cygpath >/dev/null; then resources=$(cygpath -m "$resources"); fi
	go build -ldflags "-s -w -H $3 -linkmode external -extldflags '-static $resources'" -o "$tree/$1.exe" "$2"
}

# check fails unless a program has the given subsystem and its resources, and
# needs only DLLs that come with Windows.
check() {
	local headers foreign
	local own='advapi32|comctl32|comdlg32|gdi32|imm32|kernel32|msvcrt|ntdll|ole32|opengl32|shell32|ucrtbase|user32|winmm|ws2_32|api-ms-win-.*'
	headers=$("$objdump" -p "$tree/$1.exe")
	grep -q "^Subsystem.*Windows $2" <<<"$headers" || { echo "$1.exe is not a $2 program." >&2; exit 1; }
	grep -qa longPathAware "$tree/$1.exe" || { echo "$1.exe has no manifest." >&2; exit 1; }
	if foreign=$(awk '/DLL Name:/ { print $3 }' <<<"$headers" | grep -viE "^($own)\.dll"); then
		echo "$1.exe needs DLLs that Windows lacks: $foreign" >&2
		exit 1
	fi
}

cp packaging/windows/wenmai.ico "$stage"
fill packaging/windows/wenmai.manifest >"$stage/wenmai.manifest"
build wenmai . windowsgui
build wenmai-cli ./app/cmd/wenmai-cli windows
check wenmai GUI
check wenmai-cli CUI

add_documents "$tree"
# The runtime of mingw-w64 is linked in, so its notices go too, from Debian's place or MSYS2's.
for notice in /usr/share/doc/mingw-w64-common/copyright "${MINGW_PREFIX:-}"/share/licenses/{crt,winpthreads}/COPYING*; do
	if [ -f "$notice" ]; then cat "$notice" >>"$tree/licences/mingw-w64.txt"; fi
done
# Extract All makes a folder itself, so the archive has none around its files.
natively go run packaging/windows/zip.go "$tree" >"$stage/$name.zip"
packaging/windows/installer.sh "$tree" "$VERSION" "$stage/$name-setup.exe"
mv "$stage/$name.zip" "$stage/$name-setup.exe" dist
echo "Built dist/$name.zip and dist/$name-setup.exe"

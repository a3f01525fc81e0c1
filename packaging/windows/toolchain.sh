# shellcheck shell=bash
# Points Go at mingw-w64, on Linux or under MSYS2. The programs and their tests
# share these settings, and so Go's build cache.

# tool prints the first of the named programs that exists.
tool() {
	for candidate in "$@"; do
		command -v "$candidate" >/dev/null && echo "$candidate" && return
	done
	echo "$1 is missing; install mingw-w64." >&2
	return 1
}

mingw=x86_64-w64-mingw32
CC=$(tool $mingw-gcc-posix $mingw-gcc)
CXX=$(tool $mingw-g++-posix $mingw-g++)
export GOOS=windows GOARCH=amd64 CGO_ENABLED=1 CC CXX
# The C code only passes calls on to the system, and optimising its thousands of
# OpenGL wrappers takes minutes. The segmenter is C++, and is optimised.
export CGO_CFLAGS=-O0 CGO_CXXFLAGS=-O2

# natively runs a command without these settings.
natively() { env -u GOOS -u GOARCH -u CC -u CXX -u CGO_CFLAGS -u CGO_CXXFLAGS "$@"; }

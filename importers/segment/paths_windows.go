package segment

import (
	"fmt"
	"os"
	"strings"
	"unicode"

	"golang.org/x/sys/windows"
)

// temporaryFolders ends with folders whose paths do not hold the user's name.
func temporaryFolders() []string {
	folders := []string{os.TempDir()}
	for _, variable := range []string{"ProgramData", "PUBLIC"} {
		if folder := os.Getenv(variable); folder != "" {
			folders = append(folders, folder)
		}
	}
	return folders
}

// narrowPath returns a spelling of a folder that C++ can open. It reads paths
// in the system's code page, so only ASCII is safe; the short 8.3 name often is.
func narrowPath(folder string) (string, error) {
	if isASCII(folder) {
		return folder, nil
	}
	long, err := windows.UTF16PtrFromString(folder)
	if err != nil {
		return "", err
	}
	buffer := make([]uint16, windows.MAX_PATH)
	n, err := windows.GetShortPathName(long, &buffer[0], uint32(len(buffer)))
	if short := windows.UTF16ToString(buffer); err == nil && int(n) < len(buffer) && isASCII(short) {
		return short, nil
	}
	return "", fmt.Errorf("%s has no ASCII name", folder)
}

func isASCII(path string) bool {
	return !strings.ContainsFunc(path, func(r rune) bool { return r > unicode.MaxASCII })
}

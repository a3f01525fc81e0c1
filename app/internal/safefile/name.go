package safefile

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"syscall"
	"unicode/utf16"

	"github.com/wenmai/wenmai/app/internal/locale"
)

// nameLimit, in characters, keeps a Chinese name within 255 bytes and a path within Windows's 260.
const nameLimit = 60

var (
	reservedCharacters = regexp.MustCompile(`[<>:"/\\|?*\p{Cc}]+`)
	reservedNames      = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³]) *(\.|$)`)
)

// Name makes a title, such as a topic's name, into a file name without
// extension that every system accepts.
func Name(title string) string {
	name := []rune(strings.Join(strings.Fields(reservedCharacters.ReplaceAllString(title, " ")), " "))
	safe := strings.Trim(string(name[:min(len(name), nameLimit)]), ". ")
	if safe == "" || reservedNames.MatchString(safe) {
		return "_" + safe
	}
	return safe
}

// CheckName refuses the path of a file or folder that this system cannot have. Windows
// would not always say so: it takes "a:b" for a hidden part of "a", and "nul" for nowhere.
func CheckName(path string) error {
	if _, err := os.Lstat(path); errors.Is(err, syscall.ENAMETOOLONG) {
		return tooLong(filepath.Base(path))
	}
	if runtime.GOOS != "windows" {
		return nil
	}
	for name := range strings.SplitSeq(filepath.ToSlash(path[len(filepath.VolumeName(path)):]), "/") {
		if err := checkWindowsName(name); err != nil {
			return err
		}
	}
	return nil
}

func checkWindowsName(name string) error {
	const longest = 255
	switch {
	case name == "." || name == "..":
		return nil
	case reservedCharacters.MatchString(name):
		return locale.E(`Windows does not allow the name “%s”. Choose one with none of these characters: < > : " | ? *`, name)
	case reservedNames.MatchString(name):
		return locale.E("Windows keeps the name “%s” for a device. Choose another name.", name)
	case strings.TrimRight(name, ". ") != name:
		return locale.E("Windows does not allow the name “%s”, which ends in a dot or a space. Choose another name.", name)
	case len(utf16.Encode([]rune(name))) > longest:
		return tooLong(name)
	}
	return nil
}

func tooLong(name string) error {
	return locale.E("The name “%s” is too long. Choose a shorter one.", name)
}

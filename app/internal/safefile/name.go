package safefile

import (
	"regexp"
	"strings"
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

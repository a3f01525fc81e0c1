package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// expandWildcards does what Windows's shells leave to a program, and tells of a pattern that matches nothing.
func (c *console) expandWildcards(paths []string) (expanded []string) {
	for _, path := range paths {
		if _, err := os.Lstat(path); err == nil || !hasWildcard(path) {
			expanded = append(expanded, path)
			continue
		}
		matches := matchingPaths(filepath.Clean(path))
		if len(matches) == 0 {
			message := c.T("No file matches “%s”. Check the folder and the spelling.", path)
			c.skipped = append(c.skipped, skippedFile{path, message})
			c.tell(message)
		}
		expanded = append(expanded, matches...)
	}
	return expanded
}

func hasWildcard(path string) bool {
	return strings.ContainsAny(path[len(filepath.VolumeName(path)):], "*?")
}

// matchingPaths reads a pattern as Windows does: case is ignored, and only * and ?
// are special, since downloads have names such as "[精校]红楼梦.txt".
func matchingPaths(pattern string) (matches []string) {
	if !hasWildcard(pattern) {
		return []string{pattern}
	}
	name := regexp.QuoteMeta(strings.ToValidUTF8(filepath.Base(pattern), "?"))
	wanted := regexp.MustCompile("(?is)^" + strings.NewReplacer(`\*`, ".*", `\?`, ".").Replace(name) + "$")
	for _, folder := range matchingPaths(filepath.Dir(pattern)) {
		entries, _ := os.ReadDir(folder)
		for _, entry := range entries {
			hidden := strings.HasPrefix(entry.Name(), ".") || strings.HasPrefix(entry.Name(), "~$")
			if !hidden && wanted.MatchString(entry.Name()) {
				matches = append(matches, filepath.Join(folder, entry.Name()))
			}
		}
	}
	return matches
}

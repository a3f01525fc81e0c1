package explain

import "github.com/wenmai/wenmai/importers"

// IsAboutEncoding reports whether another encoding might settle a doubt.
func IsAboutEncoding(w importers.Warning) bool {
	return w.Kind == importers.UnsureEncoding || w.Kind == importers.DamagedText
}

// MayBeMisread reports whether a doubt is about the whole of a text of so many
// characters, and not about a few that are damaged.
func MayBeMisread(w importers.Warning, characters int) bool {
	return w.Kind == importers.UnsureEncoding || w.Kind == importers.DamagedText && w.Count*50 > characters
}

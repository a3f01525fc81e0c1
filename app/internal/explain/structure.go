package explain

import (
	"fmt"
	"strings"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/importers"
)

// structureWarning tells a doubt about how the named file was divided, or what of it is analysed.
func structureWarning(l locale.Locale, name string, w importers.Warning) string {
	switch w.Kind {
	case importers.UnsureChapters:
		return l.T("The %d chapters found in %s fit it poorly. Check the chapter list, or divide it another way.", w.Count, name)
	case importers.SeveralWorks:
		return l.T("%s seems to hold %d works: %s. They are analysed as one book unless you split it.", name, w.Count, l.List(w.Others))
	case importers.MuchLeftOut:
		return l.T("%.1f%% of %s (%d characters) is left out of the analysis; the largest piece is “%s”. If it belongs to the work, bring it in.",
			float64(w.Number)/10, name, w.Count, w.Name)
	case importers.LongMatter:
		return l.T("In %s, there is more under “%s” than such a heading usually has, so it is analysed. If it is no part of the work, leave it out.", name, w.Name)
	case importers.OutOfOrder:
		return l.T("In %s, “%s” is out of order: it stands after a later chapter. It is analysed where it stands.", name, w.Name)
	}
	return string(w.Kind)
}

// Reading describes another way to divide a book, by its first headings.
func Reading(l locale.Locale, reading importers.Reading) string {
	const shown, width = 2, 8
	var titles []string
	for _, title := range reading.Titles[:min(len(reading.Titles), shown)] {
		titles = append(titles, present.Shorten(title, width))
	}
	return l.T("%d chapters: %s, …", reading.Chapters, strings.Join(titles, " / "))
}

// Share gives a part of a text as a percentage, which is never rounded to nothing.
func Share(l locale.Locale, part, whole int) string {
	if part*1000 < whole {
		return l.T("under %s", "0.1%")
	}
	return fmt.Sprintf("%.1f%%", 100*float64(part)/float64(whole))
}

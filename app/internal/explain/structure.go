package explain

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/importers"
)

// structureWarning tells a doubt about how the named file was divided, or what of it is analysed.
func structureWarning(l locale.Locale, name string, w importers.Warning) string {
	switch w.Kind {
	case importers.UnsureChapters:
		return l.T("The %d chapters found in %s fit it poorly. Check the chapter list, or divide it another way.", w.Count, name)
	case importers.NumberGap:
		if w.Count == 1 {
			return l.T("In %s, %s was not found before “%s”. It may be missing, or be inside the chapter before.", name, chapterLabel(l, w, w.Number), w.Name)
		}
		return l.T("In %s, %s to %s were not found before “%s”. They may be missing, or be inside the chapter before.",
			name, chapterLabel(l, w, w.Number), chapterLabel(l, w, w.Number+w.Count-1), w.Name)
	case importers.OddNumber:
		return l.T("In %s, “%s” stands where %s was expected. Its number may be misprinted; it counts as a chapter all the same.", name, w.Name, chapterLabel(l, w, w.Number))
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

// chapterLabel names a chapter by its number, in the unit of the heading that a warning is about.
func chapterLabel(l locale.Locale, w importers.Warning, number int) string {
	unit := importers.Section{Title: w.Name}.Unit()
	switch {
	case unit == "" || unit == "Chapter":
		return l.T("chapter %d", number)
	case unit[0] < utf8.RuneSelf:
		return fmt.Sprintf("%s %d", unit, number)
	}
	return fmt.Sprintf("第%d%s", number, unit)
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

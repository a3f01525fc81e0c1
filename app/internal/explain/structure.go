package explain

import (
	"github.com/wenmai/wenmai/app/internal/locale"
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

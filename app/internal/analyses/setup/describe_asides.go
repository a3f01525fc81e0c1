package setup

import (
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/importers"
)

// describeAsides says how much of the files was no part of the books.
func (r result) describeAsides(m *present.Methods) {
	notes, junk := 0, 0
	for _, book := range r.Prepared.Books {
		for _, piece := range book.SetAside {
			switch {
			case piece.Restored:
			case piece.Reason == importers.Note:
				notes += importers.Characters(piece.Text)
			default:
				junk += importers.Characters(piece.Text)
			}
		}
	}
	if notes > 0 {
		m.Setup(r.Locale.T("Footnotes and editors’ notes (%d characters) were removed beforehand.", notes))
	}
	if junk > 0 {
		m.Setup(r.Locale.T("Matter added to the electronic text, such as notices and markup (%d characters), was removed.", junk))
	}
}

package workspace

import (
	"slices"

	"github.com/wenmai/wenmai/importers"
)

// SplitText puts the works or volumes of the text whose book is given in its place.
func (w *Workspace) SplitText(book *importers.Book) {
	p := w.project
	i := slices.Index(p.Books(), book)
	if i < 0 {
		return
	}
	works := p.Texts[i].Works()
	if len(works) > 0 {
		p.Texts = slices.Concat(p.Texts[:i], works, p.Texts[i+1:])
		w.edit("", p, Inputs)
	}
}

package analyses

import (
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/present"
)

// refused stands in the exports for an analysis that cannot be made as it was last asked for.
type refused struct {
	l          locale.Locale
	title, why locale.Message
}

func (r refused) sentence() string {
	return r.l.T("This could not be worked out as you last asked for it. %s", r.why)
}

func (r refused) Tables() []present.Table {
	return []present.Table{present.TextTable(r.l.Say(r.title), r.sentence(), []string{r.l.T("Take care")}, [][]string{{r.sentence()}})}
}

func (r refused) Sections() []present.Section {
	return []present.Section{{Part: present.Further, Title: r.l.Say(r.title), Paragraphs: []string{r.sentence()}}}
}

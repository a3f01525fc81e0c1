package views

import (
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/text"
)

// Quotations lists some stretches of the text, each by its chapter and its words.
func (v TextView) Quotations(title string, hits []text.Hit) present.Table {
	return present.Table{
		Title: title, Reading: v.L.N(len(hits), "%d place, in reading order.", "%d places, in reading order."), Rows: len(hits), Frozen: 1,
		Columns: []present.Column{
			present.Texts(v.L.T("Place"), func(i int) string { return v.Chapter(v.PieceOf(text.ChapterLevel, hits[i].Passage)) }),
			present.Texts(v.L.T("Quotation"), func(i int) string { return v.bothEnds(hits[i]) }),
		},
		Lead: func(i, _ int) present.Target { return v.ToHit(hits[i]) },
	}
}

// bothEnds quotes a stretch so that its first and last words show, with a little around it.
func (v TextView) bothEnds(hit text.Hit) string {
	const width = 40
	before, words, after := v.Context(hit)
	if present.Reach(words, width) < len(words) {
		words = present.Shorten(words, width/2) + present.Ending(words, width/3)
	}
	return "…" + present.Ending(before, width/4) + words + after[:present.Reach(after, width/3)] + "…"
}

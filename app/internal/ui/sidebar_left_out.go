package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/wenmai/wenmai/app/internal/explain"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
	"github.com/wenmai/wenmai/importers"
)

// withLeftOut puts under a text's row how much of it is not analysed, which
// leads to the largest such piece.
func (s *sidebar) withLeftOut(row fyne.CanvasObject, index int, book *importers.Book) fyne.CanvasObject {
	count := book.LeftOut()
	if count == 0 {
		return row
	}
	amount := s.w.l.T("%s left out", explain.Share(s.w.l, count, book.Characters))
	line := kit.Hint(amount)
	if count*100 > book.Characters*importers.MuchLeftOutPercent {
		line = kit.Caution("⚠ " + s.w.l.T("%s. Click to see it.", amount))
	}
	leftOut := slices.DeleteFunc(slices.Clone(book.Sections), func(s importers.Section) bool { return !s.LeftOut })
	largest := slices.MaxFunc(leftOut, func(a, b importers.Section) int { return a.Characters - b.Characters })
	line.MaxLines, line.SizeName = 1, theme.SizeNameCaptionText
	line.OnTapped = func() {
		s.w.Go(kit.Destination{Subject: kit.TextFile, Index: index, Hit: text.Hit{Start: largest.Start, End: largest.End}})
	}
	return kit.CloseTogether(row, line)
}

package textstab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/explain"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
	"github.com/wenmai/wenmai/importers"
)

// divisionMenu offers every other way to divide the text on show.
func (t *textsView) divisionMenu() []*fyne.MenuItem {
	l, options := t.host.Locale(), t.text.Options
	items := []*fyne.MenuItem{fyne.NewMenuItem(l.T("Find headings…"), t.askHeading)}
	for _, reading := range t.text.Book.Readings {
		items = append(items, fyne.NewMenuItem(explain.Reading(l, reading), func() { t.divide(reading.Name) }))
	}
	if len(t.text.Book.Chapters()) > 0 && options.Work == "" {
		items = append(items, fyne.NewMenuItem(l.T("Even parts, with no chapters"), func() { t.divide(importers.EvenParts) }))
	}
	if (options.Reading != "" || options.Heading != "") && options.Work == "" {
		items = append(items, fyne.NewMenuItem(l.T("Let Wenmai judge"), func() { t.divide("") }))
	}
	works := len(t.text.Works())
	if works > 0 {
		items = append(items, fyne.NewMenuItemSeparator(), fyne.NewMenuItem(l.T("Split into %d books", works), t.split))
	}
	return items
}

func (t *textsView) divide(reading string) {
	t.reread(func(o *importers.Options) { o.Reading, o.Heading = reading, "" })
}

func (t *textsView) split() { t.host.Workspace().SplitText(t.text.Book) }

// remedies returns the buttons that settle a warning in one click, or nil.
func (t *textsView) remedies(warning importers.Warning) fyne.CanvasObject {
	const mostOffered = 2
	l, readings := t.host.Locale(), t.text.Book.Readings
	row := kit.Row()
	switch warning.Kind {
	case importers.SeveralWorks:
		if t.text.Options.Work == "" {
			row.Add(widget.NewButton(l.T("Split into %d books", warning.Count), t.split))
		}
	case importers.UnsureChapters, importers.BareTitles, importers.NoHeadings:
		for _, reading := range readings[:min(len(readings), mostOffered)] {
			row.Add(widget.NewButton(l.T("Use %s", explain.Reading(l, reading)), func() { t.divide(reading.Name) }))
		}
	}
	if len(row.Objects) == 0 {
		return nil
	}
	return kit.Toolbar(row.Objects...)
}

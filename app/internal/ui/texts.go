package ui

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/explain"
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/project"
	"github.com/wenmai/wenmai/app/internal/workspace"
	"github.com/wenmai/wenmai/importers"
	"github.com/wenmai/wenmai/widgets"
)

const shownWarnings = 3

// textsView shows how each text was read, and lets the user put it right.
type textsView struct {
	w        *Window
	index    int
	text     project.Text
	books    *chooser[int]
	encoding *chooser[string]
	table    *tableChoice
	summary  *widgets.Paragraph
	asides   *widget.Button
	warnings *fyne.Container
	chapters *chaptersView
	body     *fyne.Container
	empty    fyne.CanvasObject
}

func newTextsView(w *Window) view {
	t := &textsView{w: w, summary: hint(""), warnings: column(), chapters: newChaptersView(w)}
	w.tabs.texts = t
	t.books = newChooser(w, t.showBook)
	t.encoding = newChooser(w, func(name string) { t.reread(func(o *importers.Options) { o.Encoding, o.Restore = name, nil }) })
	t.table = newTableChoice(w, func(table importers.TableOptions) { t.reread(func(o *importers.Options) { o.TableOptions = table }) })
	t.asides = widget.NewButton("", t.showAsides)
	t.summary.MaxLines = 1
	headings := widget.NewButton(w.l.T("Find headings…"), t.askHeading)
	remove := flatButton(w.l.T("Remove"), theme.DeleteIcon(), func() { w.ws.RemoveText(t.index) })
	top := container.NewBorder(nil, nil, row(t.books.Select, t.encoding.Select), row(headings, t.asides, remove), t.summary)
	t.body = under(column(container.NewPadded(top), t.table.content, t.warnings), t.chapters.content)
	t.empty = emptyView(w.l.T("Drop a novel on this window, or press Add."))
	return view{container.NewStack(t.body, t.empty), t.update}
}

// bookSummary gives a book's size in a few words.
func bookSummary(l locale.Locale, book *importers.Book) string {
	pieces := l.N(len(book.Sections), "%d part", "%d parts")
	if chapters := len(book.Chapters()); chapters > 0 {
		pieces = l.N(chapters, "%d chapter", "%d chapters")
	} else if book.Table != nil {
		pieces = l.N(len(book.Sections), "%d row", "%d rows")
	}
	return l.T("%s, %d characters", pieces, book.Characters)
}

// encodingOptions offers the detected encoding first, then the others.
func encodingOptions(l locale.Locale, detected string) []option[string] {
	options := []option[string]{{"", l.T("Encoding: automatic")}}
	if detected != "" {
		options[0].label = l.T("Encoding: %s (detected)", strings.ToUpper(detected))
	}
	for _, encoding := range importers.Encodings() {
		options = append(options, option[string]{encoding.Name, encoding.Label})
	}
	return options
}

// showEncoding fills a list of encodings, which hides for a format that names its own.
func showEncoding(l locale.Locale, c *chooser[string], chosen, used string) {
	detected := used
	if chosen != "" {
		detected = ""
	}
	c.setOptions(encodingOptions(l, detected))
	c.set(chosen)
	setVisible(c.Select, used != "")
}

func (t *textsView) showBook(i int) {
	t.index = i
	t.w.quietly(func() { t.update(workspace.Inputs) })
}

func (t *textsView) update(change workspace.Change) {
	if change&workspace.Inputs == 0 {
		return
	}
	l, texts := t.w.l, t.w.ws.Project().Texts
	setVisible(t.body, len(texts) > 0)
	setVisible(t.empty, len(texts) == 0)
	if len(texts) == 0 {
		t.text = project.Text{}
		t.chapters.show(&importers.Book{})
		return
	}
	t.index = min(t.index, len(texts)-1)
	t.text = texts[t.index]
	book := t.text.Book
	t.books.setOptions(numbered(max(0, t.index-listLimit/2), len(texts), func(i int) string { return texts[i].Name() }))
	t.books.set(t.index)
	showEncoding(l, t.encoding, t.text.Options.Encoding, book.Encoding)
	t.table.show(book.Table)
	setText(t.summary, bookSummary(l, book))
	t.asides.SetText(l.T("Set aside (%d)…", len(book.SetAside)))
	setEnabled(t.asides, len(book.SetAside) > 0)
	t.showWarnings(book)
	t.chapters.show(book)
	t.body.Refresh()
}

func (t *textsView) showWarnings(book *importers.Book) {
	var lines []fyne.CanvasObject
	var all []string
	for i, warning := range book.Warnings {
		all = append(all, explain.Warning(t.w.l, book.Path, warning))
		if i < shownWarnings {
			line := caution("⚠ " + all[i])
			if warning.Section != importers.WholeFile {
				line.OnTapped = func() { t.chapters.goTo(warning.Section) }
			}
			lines = append(lines, line)
		}
	}
	if more := len(all) - shownWarnings; more > 0 {
		lines = append(lines, link(t.w.l.T("…and %d more", more), 1, func() {
			t.w.showText(t.w.l.T("What looks wrong"), strings.Join(all, "\n"))
		}))
	}
	fill(t.warnings, lines...)
}

func (t *textsView) reread(change func(*importers.Options)) {
	options := t.text.Options
	change(&options)
	t.w.ws.RereadText(t.text, options)
}

func (t *textsView) askHeading() {
	example := t.text.Options.Heading
	if selected := strings.TrimSpace(t.chapters.reader.SelectedText()); selected != "" {
		example, _, _ = strings.Cut(selected, "\n")
	}
	t.w.askText(t.w.l.T("Find headings like this one"),
		t.w.l.T("Give one of the book's headings: type it, or select it in the text first. Leave it empty to let Wenmai judge. Your edits to the chapters will be dropped."),
		example, func(heading string) { t.reread(func(o *importers.Options) { o.Heading = heading }) })
}

// showAsides lists what was kept out of the book, with a tick to bring each piece back.
func (t *textsView) showAsides() {
	l, asides, restore := t.w.l, t.text.Book.SetAside, slices.Clone(t.text.Options.Restore)
	list := widget.NewList(func() int { return len(asides) }, func() fyne.CanvasObject {
		text := widgets.NewParagraph("")
		text.MaxLines = 2
		return container.NewBorder(nil, nil, sized(190, 48, widget.NewCheck("", nil)), nil, text)
	}, func(i widget.ListItemID, item fyne.CanvasObject) {
		aside, parts := asides[i], item.(*fyne.Container).Objects
		parts[0].(*widgets.Paragraph).SetText(opening(aside.Text, 200))
		tick := parts[1].(*fyne.Container).Objects[0].(*widget.Check)
		tick.Text, tick.Checked = explain.AsideReason(l, aside.Reason), slices.Contains(restore, aside.ID)
		tick.OnChanged = func(on bool) {
			if restore = slices.DeleteFunc(restore, func(id int) bool { return id == aside.ID }); on {
				restore = append(restore, aside.ID)
			}
		}
		tick.Refresh()
	})
	list.OnSelected = func(i widget.ListItemID) {
		list.UnselectAll()
		t.w.showText(explain.AsideReason(l, asides[i].Reason), asides[i].Text)
	}
	help := hint(l.T("These were judged to be no part of the book. Click one to see all of it, or tick it to bring it back."))
	t.w.ask(l.T("Text that was set aside"), 820, column(help, sized(0, 400, list)), t.w.cancelAnswer(), answer{label: l.T("OK"), do: func() {
		if slices.Sort(restore); !slices.Equal(restore, t.text.Options.Restore) {
			t.reread(func(o *importers.Options) { o.Restore = restore })
		}
	}})
}

package ui

import (
	"context"
	"errors"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/copies"
	"github.com/wenmai/wenmai/app/internal/explain"
	"github.com/wenmai/wenmai/app/internal/project"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
	"github.com/wenmai/wenmai/app/internal/workspace"
	"github.com/wenmai/wenmai/importers"
)

// notices stand under the side bar's texts. They tell what would spoil every
// result (a wrong encoding, another language, a work present twice), the first of each kind.
type notices struct {
	host            kit.Host
	content         *fyne.Container
	reading, copies *fyne.Container
	loader          kit.Loader
	// resized is called when the copies have been found.
	resized func()
}

func newNotices(h kit.Host, resized func()) *notices {
	n := &notices{host: h, reading: kit.Column(), copies: kit.Column(), loader: kit.NewLoader(h), resized: resized}
	n.content = kit.Column(n.reading, n.copies)
	return n
}

func notice(text string, buttons ...fyne.CanvasObject) fyne.CanvasObject {
	line := kit.Caution("⚠ " + text)
	line.SizeName = theme.SizeNameCaptionText
	column := kit.Column(container.NewPadded(line))
	for _, button := range buttons {
		column.Add(container.NewPadded(button))
	}
	return column
}

func (n *notices) show(p project.Project) {
	kit.Fill(n.reading, slices.Concat(n.encodingNotice(p.Texts), n.languageNotice(p.Texts))...)
	books := p.Books()
	keys := make([]any, len(books))
	for i, book := range books {
		keys[i] = book
	}
	kit.Load(&n.loader, keys, func(ctx context.Context) ([]copies.Copy, error) { return copies.Find(ctx, books) }, n.showCopies)
}

func (n *notices) encodingNotice(texts []project.Text) []fyne.CanvasObject {
	h, l := n.host, n.host.Locale()
	for _, text := range texts {
		book := text.Book
		misread := slices.ContainsFunc(book.Warnings, func(w importers.Warning) bool { return explain.MayBeMisread(w, book.Characters) })
		if !misread || book.Format == importers.EPUB || book.Format == importers.DOCX {
			continue
		}
		choose := widget.NewButton(l.T("Choose the encoding…"), func() {
			kit.AskEncoding(h, text.File, func(encoding string) {
				options := text.Options
				options.Encoding, options.Restore = encoding, nil
				h.Workspace().RereadText(text, options)
			})
		})
		return []fyne.CanvasObject{notice(l.T("%s may have been read in the wrong encoding.", text.Name()), choose)}
	}
	return nil
}

func (n *notices) languageNotice(texts []project.Text) []fyne.CanvasObject {
	for _, text := range texts {
		for _, w := range text.Book.Warnings {
			if w.Kind == importers.OtherLanguage {
				return []fyne.CanvasObject{notice(explain.Warning(n.host.Locale(), text.Name(), w))}
			}
		}
	}
	return nil
}

func (n *notices) showCopies(found []copies.Copy) {
	defer n.resized()
	if len(found) == 0 {
		kit.Fill(n.copies)
		return
	}
	l, ws, first := n.host.Locale(), n.host.Workspace(), found[0]
	drop := widget.NewButton(l.T("Drop the copy"), func() {
		i := slices.Index(ws.Project().Books(), first.Book)
		if first.Whole && i >= 0 {
			ws.RemoveText(i)
		} else {
			ws.EditBook(first.Book, first.LeaveOut)
		}
	})
	kit.Fill(n.copies, notice(l.Say(first.Warning()), drop))
}

// failOrAskEncoding tells of failures. For files whose encoding was not detected it offers previews of the first instead.
func (w *Window) failOrAskEncoding(failures []error) {
	var undecoded []*workspace.UndecodedError
	var others []error
	for _, failure := range failures {
		file, ok := errors.AsType[*workspace.UndecodedError](failure)
		if ok {
			undecoded = append(undecoded, file)
		} else {
			others = append(others, failure)
		}
	}
	if len(undecoded) > 0 {
		kit.AskEncoding(w, undecoded[0].File, func(encoding string) { w.ws.AddDecoded(undecoded, encoding) })
	}
	if len(others) > 0 {
		kit.Fail(w, others...)
	}
}

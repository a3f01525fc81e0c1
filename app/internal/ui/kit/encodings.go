package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/explain"
	"github.com/wenmai/wenmai/app/internal/project"
	"github.com/wenmai/wenmai/importers"
	"github.com/wenmai/wenmai/widgets"
)

// AskEncoding shows how a file's opening reads in each encoding, and lets the user pick the one that makes sense.
func AskEncoding(h Host, file project.File, chosen func(encoding string)) {
	const width, labelWidth, garbledShown = 780, 200, 26
	l := h.Locale()
	var dialog *Dialog
	rows := Column(Hint(l.T("This is how %s begins in each encoding. Choose the one that you can read.", file.Name())))
	for _, preview := range importers.Previews(file.Data) {
		button := widget.NewButton(preview.Encoding.Label, func() {
			h.Dialogs().Dismiss(dialog)
			chosen(preview.Encoding.Name)
		})
		opening := widgets.NewParagraph(preview.Text)
		if preview.Garbled {
			// Fyne draws strange characters in fonts of its own choosing, wider than they measure.
			opening = Hint(Opening(preview.Text, garbledShown))
		}
		opening.MaxLines, opening.OnTapped = 1, button.OnTapped
		rows.Add(container.NewPadded(container.NewBorder(nil, nil, Sized(labelWidth, 0, button), nil, opening)))
	}
	dialog = Ask(h, l.T("Choose the encoding"), width, rows, CancelAnswer(h))
}

// WithPreviews puts a button for AskEncoding beside a warning about a file's encoding. Other warnings stay as they are.
func WithPreviews(h Host, line fyne.CanvasObject, w importers.Warning, file project.File, format importers.Format, chosen func(string)) fyne.CanvasObject {
	if !explain.IsAboutEncoding(w) || format == importers.EPUB || format == importers.DOCX {
		return line
	}
	button := widget.NewButton(h.Locale().T("Choose the encoding…"), func() { AskEncoding(h, file, chosen) })
	return container.NewBorder(nil, nil, nil, container.NewPadded(container.NewCenter(button)), line)
}

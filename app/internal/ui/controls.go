package ui

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"golang.org/x/text/width"
)

// option is a value with the label that the user knows it by.
type option[T comparable] struct {
	value T
	label string
}

// chooser is a drop-down list of values.
type chooser[T comparable] struct {
	*widget.Select
	options []option[T]
}

// newChooser calls chosen when the user, and not the program, picks a value.
func newChooser[T comparable](w *Window, chosen func(T), options ...option[T]) *chooser[T] {
	c := &chooser[T]{Select: widget.NewSelect(nil, nil)}
	c.setOptions(options)
	c.OnChanged = func(string) {
		if !w.updating {
			chosen(c.value())
		}
	}
	return c
}

// setOptions keeps the chosen value if it is still offered, and else takes the first.
func (c *chooser[T]) setOptions(options []option[T]) {
	if slices.Equal(options, c.options) {
		return
	}
	previous := c.value()
	if c.SelectedIndex() < 0 && len(options) > 0 {
		previous = options[0].value
	}
	c.options, c.Options = options, make([]string, len(options))
	// Select knows an option by its label, so labels must differ.
	seen := map[string]int{}
	for i, o := range options {
		c.Options[i] = o.label
		if seen[o.label]++; seen[o.label] > 1 {
			c.Options[i] += " (" + strconv.Itoa(seen[o.label]) + ")"
		}
	}
	c.PlaceHolder = c.widest()
	c.set(previous)
}

// widest returns the label that sets the list's width, within reason.
func (c *chooser[T]) widest() string {
	const limit = 240
	widest, most := " ", float32(0)
	for _, label := range c.Options[:min(len(c.Options), 100)] {
		if length := fyne.MeasureText(label, theme.TextSize(), fyne.TextStyle{}).Width; length > most {
			widest, most = label, length
		}
	}
	if runes := []rune(widest); most > limit {
		return string(runes[:int(float32(len(runes))*limit/most)])
	}
	return widest
}

func (c *chooser[T]) value() (value T) {
	if i := c.SelectedIndex(); i >= 0 {
		return c.options[i].value
	}
	return value
}

// set shows a value, or the first if it is not offered, and calls nothing.
func (c *chooser[T]) set(value T) {
	c.Selected = ""
	if len(c.options) > 0 {
		c.Selected = c.Options[max(0, slices.IndexFunc(c.options, func(o option[T]) bool { return o.value == value }))]
	}
	c.Refresh()
}

// check is a tick box that calls changed only for the user's clicks.
func (w *Window) check(label string, changed func(bool)) *widget.Check {
	return widget.NewCheck(label, func(on bool) {
		if !w.updating {
			changed(on)
		}
	})
}

// entry is a line to type in that calls changed, if given, only for the user's typing.
func (w *Window) entry(placeholder string, changed func(string)) *lineEntry {
	e := &lineEntry{w: w}
	e.ExtendBaseWidget(e)
	e.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	e.PlaceHolder = placeholder
	e.OnChanged = func(text string) {
		if !w.updating && changed != nil {
			changed(text)
		}
	}
	return e
}

// lineEntry is an Entry that leaves a dialog's keys to the dialog.
type lineEntry struct {
	widget.Entry
	w *Window
}

// TypedKey implements fyne.Focusable.
func (e *lineEntry) TypedKey(event *fyne.KeyEvent) {
	if e.MultiLine && event.Name != fyne.KeyEscape || !e.w.dialogKey(event) {
		e.Entry.TypedKey(event)
	}
}

// show sets the text, unless the user is typing there.
func (e *lineEntry) show(text string) {
	if e.Text != text && e.w.window.Canvas().Focused() != e {
		e.SetText(text)
	}
}

// slider calls changed as the user moves it.
func (w *Window) slider(low, high, step, value float64, changed func(float64)) *widget.Slider {
	s := widget.NewSlider(low, high)
	s.Step, s.Value = step, value
	s.OnChanged = func(value float64) {
		if !w.updating {
			changed(value)
		}
	}
	return s
}

// typedNumbers reads numbers between commas or spaces, as a Chinese keyboard types them too.
func typedNumbers(text string) ([]float64, bool) {
	var numbers []float64
	for _, field := range typedWords(strings.ReplaceAll(text, "。", ".")) {
		number, err := strconv.ParseFloat(width.Narrow.String(field), 64)
		if err != nil {
			return nil, false
		}
		numbers = append(numbers, number)
	}
	return numbers, true
}

// typedCount reads a whole number above zero. Nothing typed counts as 0.
func typedCount(text string) (int, bool) {
	if text = strings.TrimSpace(width.Narrow.String(text)); text == "" {
		return 0, true
	}
	count, err := strconv.Atoi(text)
	return count, err == nil && count > 0
}

// typedWords splits a line at spaces and at the marks that people list words with.
func typedWords(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t　,，、;；", r) })
}

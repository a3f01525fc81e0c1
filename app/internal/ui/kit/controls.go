package kit

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Option is a value with the label that the user knows it by.
type Option[T comparable] struct {
	Value T
	Label string
}

// Chooser is a drop-down list of values.
type Chooser[T comparable] struct {
	*widget.Select
	options []Option[T]
}

// NewChooser calls chosen when the user, and not the program, picks a value.
func NewChooser[T comparable](h Host, chosen func(T), options ...Option[T]) *Chooser[T] {
	c := &Chooser[T]{Select: widget.NewSelect(nil, nil)}
	c.SetOptions(options)
	c.OnChanged = func(string) {
		if !h.Updating() {
			chosen(c.Value())
		}
	}
	return c
}

// SetOptions keeps the chosen value if it is still offered, and else takes the first.
func (c *Chooser[T]) SetOptions(options []Option[T]) {
	if slices.Equal(options, c.options) {
		return
	}
	previous := c.Value()
	if c.SelectedIndex() < 0 && len(options) > 0 {
		previous = options[0].Value
	}
	c.options, c.Options = options, make([]string, len(options))
	// Select knows an option by its label, so labels must differ.
	seen := map[string]int{}
	for i, o := range options {
		c.Options[i] = o.Label
		seen[o.Label]++
		if seen[o.Label] > 1 {
			c.Options[i] += " (" + strconv.Itoa(seen[o.Label]) + ")"
		}
	}
	c.PlaceHolder = c.widest()
	c.Set(previous)
}

// widest returns the label that sets the list's width, within reason.
func (c *Chooser[T]) widest() string {
	const limit = 240
	widest, most := " ", float32(0)
	for _, label := range c.Options[:min(len(c.Options), 100)] {
		length := fyne.MeasureText(label, theme.TextSize(), fyne.TextStyle{}).Width
		if length > most {
			widest, most = label, length
		}
	}
	runes := []rune(widest)
	if most > limit {
		return string(runes[:int(float32(len(runes))*limit/most)])
	}
	return widest
}

// Value returns the chosen value, or the zero value if there is none.
func (c *Chooser[T]) Value() (value T) {
	i := c.SelectedIndex()
	if i >= 0 {
		return c.options[i].Value
	}
	return value
}

// Set shows a value, or the first if it is not offered, and calls nothing.
func (c *Chooser[T]) Set(value T) {
	c.Selected = ""
	if len(c.options) > 0 {
		c.Selected = c.Options[max(0, slices.IndexFunc(c.options, func(o Option[T]) bool { return o.Value == value }))]
	}
	c.Refresh()
}

// NewCheck is a tick box that calls changed only for the user's clicks.
func NewCheck(h Host, label string, changed func(bool)) *widget.Check {
	return widget.NewCheck(label, func(on bool) {
		if !h.Updating() {
			changed(on)
		}
	})
}

// NewEntry is a line to type in that calls changed, if given, only for the user's typing.
func NewEntry(h Host, placeholder string, changed func(string)) *Entry {
	e := &Entry{host: h}
	e.ExtendBaseWidget(e)
	e.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	e.PlaceHolder = placeholder
	e.OnChanged = func(text string) {
		if !h.Updating() && changed != nil {
			changed(text)
		}
	}
	return e
}

// Entry is an Entry that leaves a dialog's keys to the dialog.
type Entry struct {
	widget.Entry
	host Host
}

// TypedRune implements fyne.Focusable.
func (e *Entry) TypedRune(r rune) {
	e.host.Dialogs().composition.Character()
	e.Entry.TypedRune(r)
}

// TypedKey implements fyne.Focusable.
func (e *Entry) TypedKey(event *fyne.KeyEvent) {
	if e.host.Dialogs().composition.Takes(string(event.Name)) {
		return
	}
	if e.MultiLine && event.Name != fyne.KeyEscape || !DialogKey(e.host, event) {
		e.Entry.TypedKey(event)
	}
}

// SetUnlessTyping sets the text, unless the user is typing there.
func (e *Entry) SetUnlessTyping(text string) {
	if e.Text != text && e.host.Window().Canvas().Focused() != e {
		e.SetText(text)
	}
}

// NewSlider calls changed as the user moves it.
func NewSlider(h Host, low, high, step, value float64, changed func(float64)) *widget.Slider {
	s := widget.NewSlider(low, high)
	s.Step, s.Value = step, value
	s.OnChanged = func(value float64) {
		if !h.Updating() {
			changed(value)
		}
	}
	return s
}

package ui

import (
	"io"
	"iter"
	"log"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/desktop"
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/testkit"
	"github.com/wenmai/wenmai/widgets"
)

func TestMain(m *testing.M) {
	log.SetOutput(io.Discard)
	widgets.SetSynchronous(true)
	os.Exit(m.Run())
}

// user works a window through Fyne's test driver, by the words on its screen.
type user struct {
	*Window
	t      testing.TB
	loop   testkit.Loop
	folder string
	closed bool
}

func newUser(t testing.TB, language locale.Locale) *user {
	if desktop.HasDialogs {
		t.Skip("the system's file dialogs cannot be driven")
	}
	u := &user{t: t, loop: testkit.NewLoop(), folder: t.TempDir()}
	prefs := desktop.LoadPreferences(u.folder)
	prefs.Language, prefs.Folder = string(language), u.folder
	prefs.Save()
	u.Window = New(test.NewTempApp(t), u.folder, u.loop.Post)
	u.window.SetOnClosed(func() { u.closed = true })
	t.Cleanup(u.Close)
	return u
}

// withSample returns a user who has the sample's topics on screen.
func withSample(t *testing.T, language locale.Locale) *user {
	u := newUser(t, language)
	u.tap("Try the sample")
	u.wait()
	return u
}

// wait lets every worker finish.
func (u *user) wait() {
	u.t.Helper()
	u.loop.Until(u.t, u.ws.Idle)
}

func (u *user) file(name string, data []byte) string {
	u.t.Helper()
	path := filepath.Join(u.folder, name)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		u.t.Fatal(err)
	}
	return path
}

// onScreen yields the objects of one type in the topmost dialog or menu, or else in the window.
func onScreen[T any](u *user) iter.Seq[T] {
	return func(yield func(T) bool) {
		var walk func(fyne.CanvasObject) bool
		walk = func(o fyne.CanvasObject) bool {
			if o == nil || !o.Visible() {
				return true
			}
			if wanted, ok := o.(T); ok && !yield(wanted) {
				return false
			}
			var children []fyne.CanvasObject
			switch o := o.(type) {
			case *fyne.Container:
				children = o.Objects
			case fyne.Widget:
				children = test.WidgetRenderer(o).Objects()
			}
			for _, child := range children {
				if !walk(child) {
					return false
				}
			}
			return true
		}
		if top := u.window.Canvas().Overlays().Top(); top != nil {
			walk(top)
		} else {
			walk(u.window.Content())
		}
	}
}

// words returns the sentences and labels on screen.
func (u *user) words() string {
	var all []string
	for o := range onScreen[fyne.CanvasObject](u) {
		switch o := o.(type) {
		case *widgets.Paragraph:
			all = append(all, o.Text)
		case *widget.Label:
			all = append(all, o.Text)
		case *widget.Button:
			all = append(all, o.Text)
		}
	}
	return strings.Join(all, "\n")
}

func (u *user) sees(words string) {
	u.t.Helper()
	if all := u.words(); !strings.Contains(all, words) {
		u.t.Fatalf("the screen lacks %q:\n%s", words, all)
	}
}

// tap presses the last button with a label, which is given in English.
func (u *user) tap(label string) {
	u.t.Helper()
	var found *widget.Button
	for o := range onScreen[fyne.Tappable](u) {
		if page, ok := o.(*pageButton); ok {
			o = &page.Button
		}
		if button, ok := o.(*widget.Button); ok && button.Text == u.l.T(label) && !button.Disabled() {
			found = button
		}
	}
	if found == nil {
		u.t.Fatalf("there is no %q to press:\n%s", label, u.words())
	}
	test.Tap(found)
}

// pickOption picks an option from whichever list on screen offers it.
func (u *user) pickOption(option string) {
	u.t.Helper()
	for list := range onScreen[*widget.Select](u) {
		if list.SetSelected(option); list.Selected == option {
			return
		}
	}
	u.t.Fatalf("no list offers %q", option)
}

// answerWith types into the open dialog's field, and presses Enter.
func (u *user) answerWith(text string) {
	u.t.Helper()
	entry, ok := u.window.Canvas().Focused().(*lineEntry)
	if !ok {
		u.t.Fatalf("there is nowhere to type:\n%s", u.words())
	}
	entry.SetText(text)
	entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
}

func (u *user) open(tab tabID) {
	u.t.Helper()
	u.tabs.content.Select(u.tabs.all[tab].item)
	if u.wait(); u.tabs.current() != tab {
		u.t.Fatalf("tab %d is not on offer", tab)
	}
}

package ui

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"github.com/wenmai/wenmai/app/internal/desktop"
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/testkit"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
	"github.com/wenmai/wenmai/app/internal/workspace"
)

// tabHost holds one tab with no frame round it, and records what the tab asks for.
// Tabs' tests stand in this package, as each test program that links Fyne is slow to build.
type tabHost struct {
	driver
	ws      *workspace.Workspace
	window  fyne.Window
	dialogs kit.Dialogs
	slot    *kit.Slot

	updating bool
	pending  workspace.Change

	news    string
	went    []kit.Destination
	exports map[string]present.Table
}

// newTabHost shows a tab, in English, on an empty workspace.
func newTabHost(t *testing.T, tab kit.Page) *tabHost {
	h := &tabHost{window: test.NewTempApp(t).NewWindow(""), exports: map[string]present.Table{}}
	h.driver = driver{t: t, host: h, loop: testkit.NewLoop(), folder: t.TempDir()}
	h.ws = workspace.New(h.folder, h.loop.Post)
	t.Cleanup(h.ws.Close)
	h.slot = kit.NewSlot(h, tab)
	h.window.SetContent(h.slot.Content)
	h.window.Resize(smallScreen.SubtractWidthHeight(sidebarWidth, 100))
	h.ws.OnChange = h.update
	h.update(workspace.Everything)
	return h
}

// addSample adds the sample and its stop list, and waits until they are prepared.
func (h *tabHost) addSample() {
	h.ws.AddSample()
	h.wait()
}

func (h *tabHost) run() {
	h.ws.Run()
	h.wait()
}

// arrive leads to the tab as another tab would.
func (h *tabHost) arrive(to kit.Destination) {
	h.slot.Expect(to)
	h.Quietly(func() { h.slot.Update(0, true) })
	h.wait()
}

func (h *tabHost) update(change workspace.Change) {
	h.pending |= change
	if h.updating || h.pending == 0 {
		return
	}
	change, h.pending = h.pending, 0
	h.Quietly(func() { h.slot.Update(change, true) })
}

func (h *tabHost) Quietly(change func()) {
	nested := h.updating
	h.updating = true
	change()
	h.updating = nested
	h.update(0)
}

func (h *tabHost) Workspace() *workspace.Workspace { return h.ws }
func (h *tabHost) Locale() locale.Locale           { return locale.English }
func (h *tabHost) Window() fyne.Window             { return h.window }
func (h *tabHost) Dialogs() *kit.Dialogs           { return &h.dialogs }
func (h *tabHost) Updating() bool                  { return h.updating }
func (h *tabHost) Say(news string)                 { h.news = news }
func (h *tabHost) Go(to kit.Destination)           { h.went = append(h.went, to) }

func (h *tabHost) Pick(request desktop.Pick, _ func([]string)) {
	h.t.Fatalf("%q needs the whole window's file dialog", request.Title)
}

func (h *tabHost) AddToExports(name string, _ kit.Source, table present.Table) {
	h.exports[name] = table
}

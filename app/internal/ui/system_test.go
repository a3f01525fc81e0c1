package ui

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/wenmai/wenmai/app/internal/desktop"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
)

func TestKeysOfTheInputMethodLeaveADialogOpen(t *testing.T) {
	u := newUser(t, "en")
	name := ""
	kit.AskText(u.host, "Name", "", "", func(typed string) { name = typed })
	entry := u.window.Canvas().Focused()
	press := func(keys ...fyne.KeyName) {
		for _, key := range keys {
			entry.TypedKey(&fyne.KeyEvent{Name: key})
		}
	}
	press(fyne.KeyC, fyne.KeyH, fyne.KeyEscape)
	press(fyne.KeyC, fyne.KeyH, fyne.KeyA, fyne.KeyReturn)
	if !u.dialogs.Any() {
		t.Fatal("spelling closed the dialog")
	}
	press(fyne.KeyC, fyne.KeyH, fyne.KeyA, fyne.KeySpace)
	entry.TypedRune('茶')
	press(fyne.KeyReturn)
	if name != "茶" {
		t.Errorf("Enter after a chosen word gave %q", name)
	}
}

func TestTheNextDialogOpensInTheFolderLastUsed(t *testing.T) {
	u := newUser(t, "en")
	books := filepath.Join(u.folder, "小说")
	if err := os.Mkdir(books, 0o777); err != nil {
		t.Fatal(err)
	}
	u.Take([]string{u.file("小说/a.txt", []byte("The river rose in the night."))})
	u.wait()
	u.ws.Reset()
	u.Pick(desktop.Pick{Kind: desktop.PickFolder}, func([]string) {})
	u.sees(books)
	u.tap("Choose this folder")
	u.Pick(desktop.Pick{}, func([]string) {})
	u.sees(books)
}

func TestNothingChangesBehindTheSystemsDialog(t *testing.T) {
	u := newUser(t, "en")
	u.dialogs.System = true
	u.Take([]string{u.file("a.txt", []byte("The river rose in the night."))})
	u.wait()
	u.quit()
	if !u.ws.Empty() || u.closed || !u.dialogs.Any() {
		t.Errorf("empty %v, closed %v, menus blocked %v", u.ws.Empty(), u.closed, u.dialogs.Any())
	}
}

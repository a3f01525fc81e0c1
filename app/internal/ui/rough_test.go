package ui

import (
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/project"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
)

func TestSwitchingLanguageKeepsTheResultAndThePlace(t *testing.T) {
	u := withSample(t, locale.English)
	run := u.ws.Project().Run()
	kit.SelectTopic(u.host, 2)
	u.press("7", fyne.KeyModifierShortcutDefault) // Its figure is still being worked out.
	u.setLanguage("zh")
	u.setTheme("dark")
	u.wait()
	u.sees("运行")
	if u.ws.Project().Run() != run || u.ws.Selection().Topic != 2 || u.tab() != "Trends" {
		t.Errorf("now on tab %s with %+v", u.tab(), u.ws.Selection())
	}
	u.looksRight()
}

func TestEveryViewSurvivesItsRunGoingAway(t *testing.T) {
	u := withSample(t, locale.English)
	kit.SelectTopic(u.host, u.ws.Project().Run().Topics()-1)
	u.tour(func() {})
	test.Type(u.sidebar.topics, "2")
	u.tap("Run")
	u.ws.RemoveText(0)
	u.wait()
	u.tour(u.looksRight)
	u.newProject()
	u.tap("Don't save")
	u.wait()
	u.tap("Try the sample")
	u.wait()
	u.tour(u.looksRight)
}

func TestEscapeCancelsARun(t *testing.T) {
	u := withSample(t, locale.English)
	u.tap("Run")
	u.window.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: fyne.KeyEscape})
	u.sees("Cancelled")
	u.wait()
	if len(u.ws.Project().Results) != 1 {
		t.Error("the cancelled run was kept")
	}
}

func TestTheWindowClosesOnlyOnceWorkIsSafe(t *testing.T) {
	u := withSample(t, locale.English)
	u.quit()
	u.sees("Save your work first?")
	u.tap("Save")
	u.answerWith("kept")
	u.quit()
	if u.closed {
		t.Fatal("it closed during the save")
	}
	u.loop.Until(t, func() bool { return u.closed })
	if p, err := project.Open(t.Context(), filepath.Join(u.folder, "kept.wenmai"), nil); err != nil || p.Run() == nil {
		t.Errorf("the project was not saved whole: %v", err)
	}
}

func TestBadInputGetsAMessageAndTheResultStays(t *testing.T) {
	u := withSample(t, locale.English)
	run := u.ws.Project().Run()
	for words, blunder := range map[string]func(){
		"empty.txt":      func() { u.Take([]string{u.file("empty.txt", nil)}) },
		"cut.xlsx":       func() { u.Take([]string{u.file("cut.xlsx", []byte("PK\x03\x04 cut short"))}) },
		"a whole number": func() { u.sidebar.topics.SetText("many"); u.tap("Run") },
		"out.xlsx": func() {
			u.tap("Export…")
			u.tap("Excel workbook…")
			u.answerWith(filepath.Join(u.file("no folder", nil), "out.xlsx"))
		},
	} {
		blunder()
		u.wait()
		u.sees(words)
		u.tap("OK")
		if u.ws.Project().Run() != run {
			t.Errorf("%s cost the result", words)
		}
	}
}

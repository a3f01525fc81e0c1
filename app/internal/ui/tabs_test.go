package ui

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/findings"
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/assets"
	"github.com/wenmai/wenmai/modeling"
)

// tour opens every page of every tab, and calls look on each.
func (u *user) tour(look func()) {
	u.t.Helper()
	for tab := range u.tabs.all {
		u.open(tabID(tab))
		pages := slices.Collect(onScreen[*pageButton](u))
		if len(pages) == 0 {
			look()
		}
		for _, page := range pages {
			test.Tap(page)
			u.wait()
			look()
		}
	}
}

// tryTheLists picks the first few options of each list in the tab, but for those that read a file again.
func (u *user) tryTheLists(look func()) {
	if u.tabs.current() < topicsTab {
		return
	}
	for _, list := range slices.Collect(onScreen[*widget.Select](u)) {
		if list == u.sidebar.names.Select || list == u.sidebar.method.Select {
			continue
		}
		for i := min(len(list.Options), 4) - 1; i >= 0; i-- {
			list.SetSelectedIndex(i)
			u.wait()
			look()
		}
	}
}

// looksRight fails on an error, a broken format or number, and a view that would not fit a small screen.
func (u *user) looksRight() {
	u.t.Helper()
	words, failure := u.words(), strings.Split(u.l.T("Something went wrong, but your work is unchanged. The details: %v", "|"), "|")[0]
	for _, sign := range []string{failure, "%!", "NaN", "Inf"} {
		if strings.Contains(words, sign) || len(u.dialogs) > 0 {
			u.t.Fatalf("tab %d shows %q, or a dialog:\n%s", u.tabs.current(), sign, words)
		}
	}
	if size := u.window.Content().MinSize(); size.Width > startSize.Width || size.Height > startSize.Height {
		u.t.Errorf("tab %d needs %v:\n%s", u.tabs.current(), size, words)
	}
}

func TestEveryMethodWorksInEveryTab(t *testing.T) {
	for i, language := range []locale.Locale{locale.English, locale.Chinese} {
		u := withSample(t, language)
		// One language sees a single book, and the other three.
		for range 2 * i {
			name := strings.Repeat("a book with a long name ", 3) + numberOrBlank(len(u.ws.Project().Texts)) + ".txt"
			u.Take([]string{u.file(name, assets.SampleNovel().Data)})
			u.wait()
		}
		for _, method := range modeling.Methods() {
			if testing.Short() && method.Name != "lsa" {
				continue
			}
			u.pickOption(findings.MethodName(u.l, method.Name))
			u.tap("Run")
			if u.wait(); u.ws.Project().Run().Method().Name != method.Name {
				t.Fatalf("%s did not run:\n%s", method.Name, u.words())
			}
			u.open(compareTab)
			u.tap("Parts of the text")
			u.tap("Compare")
			u.tour(func() {
				u.looksRight()
				u.tryTheLists(u.looksRight)
			})
		}
	}
}

func TestKeepTakesThePassageInSightAndNotAnEarlierSelection(t *testing.T) {
	u := withSample(t, locale.English)
	u.open(readTab)
	read := u.tabs.read
	read.text.reader.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(200, 80)}, Dragged: fyne.NewDelta(100, 40)})
	read.text.reader.DragEnd()
	if _, text := read.chosen(); text == "" || text != strings.TrimSpace(read.text.reader.SelectedText()) {
		t.Fatalf("%q is chosen, and not the words dragged over", text)
	}
	passages := u.ws.Project().Run().Prepared.Passages
	last := len(passages) - 1
	u.read(last)
	if hit, _ := read.chosen(); hit.Start != passages[last].Start || hit.End != passages[last].End {
		t.Errorf("%+v is chosen, and not the last passage", hit)
	}
}

package ui

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/testkit"
	"github.com/wenmai/wenmai/app/internal/workspace"
)

func withStructure(t *testing.T, name string) *user {
	u := newUser(t, locale.English)
	data := testkit.Succeed(os.ReadFile(filepath.Join("../../../importers/testdata/structure", name)))(t)
	u.ws.Add([]string{u.file("book.txt", data)}, workspace.TextRole)
	u.wait()
	u.open("Texts")
	return u
}

func TestAnOmnibusIsSplitInOneClick(t *testing.T) {
	u := withStructure(t, "omnibus_first_book_dropped.txt")
	u.sees("⚠ 4.0% left out")
	u.tap("Split into 3 books")
	u.wait()
	second := u.ws.Project().Texts[1]
	u.ws.RereadText(second, second.Options)
	u.wait()
	for i, want := range []string{"远海", "远海Ⅱ茶山", "远海Ⅲ孤城"} {
		got := u.ws.Project().Texts[i].Book.Title
		if got != want {
			t.Errorf("book %d is %q, want %q", i+1, got, want)
		}
	}
}

func TestARunnerUpIsTakenInOneClick(t *testing.T) {
	u := withStructure(t, "juan_with_story_titles.txt")
	u.sees("9 chapters,")
	u.tap("Use 3 chapters: 卷一 / 卷二, …")
	u.wait()
	u.sees("3 chapters,")
}

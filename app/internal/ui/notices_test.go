package ui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/workspace"
	"github.com/wenmai/wenmai/assets"
)

func addFormatCase(t *testing.T, name string) *user {
	u := newUser(t, locale.English)
	u.ws.Add([]string{"../../../importers/testdata/formats/" + name}, workspace.AnyRole)
	u.wait()
	return u
}

func (u *user) checkText(has string) {
	u.t.Helper()
	u.wait()
	texts := u.ws.Project().Texts
	if len(texts) != 1 || !strings.Contains(texts[0].Book.Text, has) {
		u.t.Errorf("of %d texts, want one with %s", len(texts), has)
	}
}

func TestAnEncodingIsPickedFromPreviews(t *testing.T) {
	u := addFormatCase(t, "utf16_no_bom.txt")
	u.sees("有了渔网")
	u.tap("UTF-16 LE")
	u.checkText("有了渔网")

	u = addFormatCase(t, "utf8_one_stray_byte.txt")
	u.sees("may have been read in the wrong encoding")
	u.tap("Choose the encoding…")
	u.tap("UTF-8")
	u.checkText("有了渔网")
	if strings.Contains(u.words(), "may have been read in the wrong encoding") {
		t.Error("the notice stays")
	}
}

func TestAnotherLanguageIsWarnedOf(t *testing.T) {
	addFormatCase(t, "japanese.txt").sees("neither Chinese nor English")
}

func TestACopyIsDroppedInOneClick(t *testing.T) {
	u, novel := newUser(t, locale.English), assets.SampleNovel().Data
	opening, _, _ := strings.Cut(string(novel), "第四章")
	u.ws.Add([]string{u.file("opening.txt", []byte(opening)), u.file("novel.txt", novel)}, workspace.AnyRole)
	u.wait()
	u.sees("“opening” is also in “novel”")
	u.tap("Drop the copy")
	u.checkText("第四章")
}

func TestPiecesOfOneKindComeBackTogether(t *testing.T) {
	u := addFormatCase(t, "notes.epub")
	u.open("Texts")
	u.tap("Set aside (2)…")
	test.Tap(first[*widget.Check](&u.driver))
	u.tap("OK")
	u.checkText("脚注零号")
}

func TestADroppedDictionaryIsKnownByItsName(t *testing.T) {
	lists := addFormatCase(t, "rare_character.dict.txt").ws.Project().Lists
	if len(lists) != 1 || !lists[0].Dictionary {
		t.Errorf("got %d lists, and no dictionary", len(lists))
	}
}

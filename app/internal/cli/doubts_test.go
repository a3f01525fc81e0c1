package cli

import (
	"regexp"
	"strings"
	"testing"
)

const formatCases = "../../../importers/testdata/formats/"

func TestADoubtLeadsToItsFlag(t *testing.T) {
	for name, want := range map[string]string{
		"utf16_no_bom.txt":        `--encoding utf-16le +第一章 有了渔网`,
		"utf8_one_stray_byte.txt": `--encoding utf-8 +第一章. 有了渔网`,
		"forum_page.txt":          `The flag for this is --restore`,
		"japanese.txt":            `neither Chinese nor English`,
	} {
		if told := call(t.Context(), "inspect", formatCases+name).stderr; !regexp.MustCompile(want).MatchString(told) {
			t.Errorf("%s: got %q, want %q", name, told, want)
		}
	}
}

func TestInspectGivesTheLanguage(t *testing.T) {
	files := ask(t, "inspect", formatCases+"forum_page.txt", formatCases+"lemma_rose.txt", formatCases+"japanese.txt").objects("files")
	for i, want := range []string{"zh", "en", "other"} {
		if files[i]["language"] != want {
			t.Errorf("%s is in %v, want %s", files[i]["path"], files[i]["language"], want)
		}
	}
}

func TestWhatIsSetAsideIsListedAndBroughtBack(t *testing.T) {
	book := formatCases + "notes.epub"
	if listed := succeed(t, "inspect", book, "--set-aside"); !strings.Contains(listed, "note\t脚注零号") || !strings.Contains(listed, "hidden\t隐藏六号") {
		t.Errorf("listed %q", listed)
	}
	if text := succeed(t, "inspect", book, "--text", "--restore", "note"); !strings.Contains(text, "脚注零号") || strings.Contains(text, "隐藏六号") {
		t.Error("the notes, and they alone, did not come back")
	}
}

func TestAWorkGivenTwiceIsWarnedOf(t *testing.T) {
	novel, _ := sample(t)
	told := call(t.Context(), "inspect", novel, writeFile(t, "again.txt", readFile(t, novel))).stderr
	if !strings.Contains(told, "“again” is also in") {
		t.Errorf("got %q", told)
	}
}

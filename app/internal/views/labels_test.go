package views

import (
	"strings"
	"testing"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/testkit"
	"github.com/wenmai/wenmai/app/internal/testkit/fixture"
	"github.com/wenmai/wenmai/importers"
)

// outlined makes a book of headings between bars, with a paragraph wherever there is a ¶.
func outlined(t *testing.T, name, outline string) *importers.Book {
	paragraph := strings.Repeat("河上的冰还没有化完，我们就在村口等着渡船。", 9)
	return testkit.Book(t, name, strings.NewReplacer("|", "\n", "¶", paragraph).Replace(outline))
}

func TestChaptersAreCalledWhatTheBookCallsThem(t *testing.T) {
	for outline, want := range map[string]string{
		"第一齣 甲|¶|第二齣 乙|¶":                                          "第1齣|第2齣",
		"第一回|¶|第二|¶|第三回|¶":                                         "第1回|第2回|第3回",
		"一|¶|二|¶|三|¶":                                              "Chapter 1|Chapter 2|Chapter 3",
		"渡口|¶|春水|¶|归人|¶":                                           "渡口|春水|归人",
		"001渡口|¶|002春水|¶|003归人|¶":                                  "渡口|春水|归人",
		"第一幕|第一场|¶|第二场|¶|第二幕|第一场|¶":                                "第一幕 第1场|第一幕 第2场|第二幕 第1场",
		"Letter 1|¶|Letter 2|¶|Letter 3|¶|Chapter 1|¶|Chapter 2|¶": "Letter 1|Letter 2|Letter 3|Chapter 1|Chapter 2",
		"上卷|第一回|¶|第二回|¶|下卷|第一回|¶":                                  "第1回|第2回|第3回",
	} {
		v := OfText(fixture.Prepared(t, prepare.Settings{MinDocs: 1, KeepFiller: true}, outlined(t, "书.txt", outline)).Text, locale.English)
		var labels []string
		for chapter := range v.Chapters {
			labels = append(labels, v.Chapter(chapter))
		}
		got := strings.Join(labels, "|")
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAStoryIsCitedByItsTitle(t *testing.T) {
	p := fixture.Prepared(t, prepare.Settings{MinDocs: 1, KeepFiller: true},
		outlined(t, "河岸.txt", "渡口|¶|春水|¶|归人|¶"), outlined(t, "Tales.txt", "THE QUAY|¶|THE RIVER|¶|HOME|¶"))
	chinese, english := OfText(p.Text, locale.Chinese), OfText(p.Text, locale.English)
	for _, c := range [][2]string{
		{chinese.Chapter(1), "《河岸·春水》"},
		{chinese.PassageCitation(p.Chapters[1].FirstPassage), "《河岸·春水》，第 1 段"},
		{english.PassageCitation(p.Chapters[4].FirstPassage), "Tales, “THE RIVER”, paragraph 1"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

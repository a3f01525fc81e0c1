package importers

import (
	"fmt"
	"strings"
	"testing"
)

// chaptersOf is an outline for story: numbered headings, each over so many paragraphs.
func chaptersOf(heading string, paragraphs ...int) string {
	var outline string
	for i, count := range paragraphs {
		outline += fmt.Sprintf(heading, i+1) + "|" + strings.Repeat("¶|", count)
	}
	return outline
}

func TestSignsOfAWrongReadingAreWarnedOf(t *testing.T) {
	const warned = "unsure-chapters"
	for name, c := range map[string]struct{ outline, warnings string }{
		"an author's lengths":        {chaptersOf("第%d节", 5, 8, 4, 9, 6, 7), ""},
		"even cuts":                  {chaptersOf("第%d节", 5, 5, 5, 5, 5, 2), warned},
		"even, but titled":           {"第1节 渡口|¶|¶|第2节 春水|¶|¶|第3节 归人|¶|¶|第4节 夜雨|¶|¶|第5节 远山|¶|¶", ""},
		"page labels":                {chaptersOf("渡口(%d)", 5, 8, 4, 9), warned},
		"one holds most":             {chaptersOf("第%d章", 5, 8, 6, 28), warned},
		"a story before the numbers": {"¶|¶|¶|¶|¶|¶|" + chaptersOf("%d", 5, 8, 4, 9), warned},
		"a prologue before them":     {"楔子|¶|¶|¶|¶|¶|¶|" + chaptersOf("%d", 5, 8, 4, 9), ""},
		"counts with no volumes":     {chaptersOf("%d", 5, 8, 6) + chaptersOf("%d", 9, 6, 7), warned},
		"counts in mixed styles":     {"渡口|" + chaptersOf("渡口 %d", 5, 8, 6) + "春水|一 上游|¶|¶|¶|¶|二 下游|¶|¶|¶|¶|¶|三 对岸|¶|¶|¶|¶|¶|¶|四 归来|¶|¶|¶", warned + " several-works"},
		"counts under volumes":       {"第一部|" + chaptersOf("%d", 5, 8, 6) + "第二部|" + chaptersOf("%d", 9, 6, 7), ""},
	} {
		check(t, name, kindsOf(readText(t, story(c.outline)).Warnings), c.warnings)
	}
}

func TestSectionsBundledIntoPagesAreOffered(t *testing.T) {
	book := readText(t, story("第一节|1|¶|2|¶|¶|3|¶|第二节|4|¶|5|¶|6|¶|第三节|7|¶|¶|8|¶|¶|9|¶"))
	check(t, "warnings", kindsOf(book.Warnings), "unsure-chapters")
	check(t, "the runner-up's chapters", book.Readings[0].Chapters, 9)
}

func TestNumberedPagesAreJoinedByTheirTitles(t *testing.T) {
	text := story("第1章 渡口(1)|¶|第2章 渡口(2)|¶|第3章 春水|¶|第4章 归人(1)|¶|第5章 归人(2)|¶|第6章 归人(3)|¶")
	book := readText(t, text)
	check(t, "outline", outlineOf(book), "渡口|春水|归人")
	check(t, "warnings", kindsOf(book.Warnings), "")
	check(t, "with no brackets", outlineOf(readText(t, strings.NewReplacer("(", "", ")", "").Replace(text))), "渡口|春水|归人")
	pages := mustRead(t, "book.txt", []byte(text), Options{Reading: book.Readings[0].Name})
	check(t, "pages", len(pages.Chapters()), 6)
}

func TestTitlesSetOutAreToldFromSubheadings(t *testing.T) {
	const body = "    ¶|"
	outline := " 渡口|" + body + body + " 春水|" + body + "    上游|" + body + "    下游|" + body + " 归人|" + body + body + " 夜雨|" + body + body
	check(t, "outline", outlineOf(readText(t, story(outline))), "渡口|春水|归人|夜雨")
}

func TestDoubtfulHeadingsAreJudgedByTheirPlace(t *testing.T) {
	for name, c := range map[string]struct{ outline, want string }{
		"the book's title before the first": {"渡口【一】|¶|二|¶|三|¶|四|¶", "渡口【一】|二|三|四"},
		"a title in quotation marks":        {"1．渡口|¶|2．春水|¶|3．遇到“远山号”|¶|4．归人|¶", "1．渡口|2．春水|3．遇到“远山号”|4．归人"},
		"an appendix cites one":             {chaptersOf("第%d章", 4, 5, 6, 4) + "附录|¶|第九章第三节|¶", "第1章|第2章|第3章|第4章|[附录]"},
		"a scene under its act":             {"第一幕|第一场城门|¶|第二幕|第一场花园|¶|第二场街道|¶|第三场寺院|¶", "第一场城门|第一场花园|第二场街道|第三场寺院"},
	} {
		check(t, name, outlineOf(readText(t, story(c.outline))), c.want)
	}
}

func TestShortPiecesRoundNumberedChaptersAreNotCounted(t *testing.T) {
	book := readText(t, story("# 重印说起|¶|¶|¶|"+chaptersOf("# 第%d章", 5, 8, 6, 7, 9, 6)+"# 年表|¶"))
	check(t, "outline", outlineOf(book), "(重印说起)|第1章|第2章|第3章|第4章|第5章|第6章|(年表)")
}

func TestOwnContentsOutweighNotesThatCiteChapters(t *testing.T) {
	notes := "# 校勘|第2回|¶|第3回|¶|第4回|¶"
	book := readText(t, story(chaptersOf("# 第%d回 渡口", 5, 8, 6, 7, 9, 6, 5, 8, 7, 9)+notes))
	check(t, "chapters", len(book.Chapters()), 10)
}

package importers

import (
	"strings"
	"testing"
)

func TestTablesOfTexts(t *testing.T) {
	const rows = "标题,作者,正文|渡口,甲,他来了，又走了，没有说一句话。|春水,乙,河上的冰还没有化完。"
	csv := story(rows)
	for name, data := range map[string][]byte{
		"plain.csv":      []byte(csv),
		"semicolons.csv": []byte("sep=;\r\n" + strings.ReplaceAll(csv, ",", ";")),
		"titled.csv":     []byte("课堂材料,,\n\n" + strings.ReplaceAll(csv, "\n", ",\n,,\n")),
		"unicode.txt":    encode(t, "\ufeff"+strings.ReplaceAll(csv, ",", "\t"), "utf-16le"),
		"later.xlsx":     workbookOf(t, "说明=这张表是上课用的材料，请不要外传，也不要修改其中的任何内容。", "空=", "文本="+rows),
	} {
		book := mustRead(t, name, data, Options{})
		check(t, name, book.Text, "他来了，又走了，没有说一句话。\n河上的冰还没有化完。\n")
		check(t, name, outlineOf(book), "(渡口)|(春水)")
		check(t, name, book.Sections[1].Groups, map[string]string{"标题": "春水", "作者": "乙"})
		check(t, name, book.Table.Columns, []int{3})
		check(t, name, kindsOf(book.Warnings), "")
		check(t, name+" is a word list", IsWordList(t.Context(), name, data), false)
	}
}

func TestTableQuirks(t *testing.T) {
	for _, c := range []struct{ name, csv, want string }{
		{"quoted", "id,text\n1,\"He said, \"\"No.\"\"\nThen left.\"\n2,\n3,Rain.", "He said, \"No.\"\nThen left.\nRain.\n"},
		{"scraped", "id,text\n1,Rain.<br />Then sun.\n2,<p></p>", "Rain. Then sun.\n"},
		{"no header", "1," + chinese + "\n2," + chinese, chinese + "\n" + chinese + "\n"},
		{"an unknown header", "who,utterance\nAnn," + chinese + "\nTom," + chinese, chinese + "\n" + chinese + "\n"},
		{"one column with commas", "text\n" + english + "\n" + english, english + "\n" + english + "\n"},
		{"commas not quoted", "id,text,year\n1," + english + ",1900\n2,Rain.,1901", english + "\nRain.\n"},
	} {
		check(t, c.name, mustRead(t, "texts.csv", []byte(c.csv), Options{}).Text, c.want)
	}
}

func TestARowWiderThanASheetIsRefused(t *testing.T) {
	_, err := Read(t.Context(), "texts.csv", []byte(strings.Repeat("the rain,", maxColumns+1)), Options{Encoding: "utf-8"})
	_ = checkProblem(t, err, TooManyCells)
}

func TestChoosingTheTextColumn(t *testing.T) {
	data := []byte("id,original,translation\n1,河上的冰还没有化完。,The ice has not gone yet.\n2,只有母亲不信。,Only mother doubted it.")
	book := mustRead(t, "texts.csv", data, Options{})
	check(t, "warnings", book.Warnings, []Warning{{Kind: AmbiguousColumn, Section: WholeFile, Name: "translation", Others: []string{"original"}}})
	check(t, "choice", book.Table.Sheets[0].Columns[1], Column{2, "B", "original", []string{"河上的冰还没有化完。", "只有母亲不信。"}})
	for _, column := range []string{"2", "b", "Original"} {
		book := mustRead(t, "texts.csv", data, Options{TableOptions: TableOptions{Column: column}})
		check(t, column, book.Text+kindsOf(book.Warnings), "河上的冰还没有化完。\n只有母亲不信。\n")
	}
	_, err := Read(t.Context(), "texts.csv", data, Options{TableOptions: TableOptions{Column: "9"}})
	check(t, "choices", checkProblem(t, err, NoSuchColumn).Choices, []string{"id", "original", "translation"})
}

package importers

import (
	"strings"
	"testing"
)

func readList(t *testing.T, name string, data []byte, options TableOptions) (words, warnings string) {
	t.Helper()
	list, err := ReadWordList(t.Context(), name, data, ListOptions{TableOptions: options})
	if err != nil {
		t.Fatal(err)
	}
	return strings.Join(list.Words, "|"), kindsOf(list.Warnings)
}

func TestTextLists(t *testing.T) {
	const four = "我们|的|了|于是"
	for _, c := range []struct{ name, text, want, warnings string }{
		{"plain.txt", "\ufeff我们 \r\n　的\r\r了\u00a0\n的\n于是", four, ""},
		{"header.txt", "sw|我们|的|了|于是", four, ""},
		{"title.txt", "我的停用词表||我们|的|了|于是", four, ""},
		{"comments.txt", "# made for class|我们|的|// more words|了|于是", four, ""},
		{"marks.txt", "我们、的，了；于是。", four, ""},
		{"ragged.txt", "我们,的,了|于是", four, ""},
		{"one row.csv", "我们,的,了,于是", four, ""},
		{"spaces.txt", "我们 的|了　于是", four, ""},
		{"trailing commas.txt", "我们,|的,|了,|于是", four, ""},
		{"trailing marks.txt", "我们、|的、|了、|于是", four, ""},
		{"numbered.txt", "1. 我们|2、的|3 了|(4) 于是", four, ""},
		{"bullets.txt", "- 我们|- 的|- 了|- 于是", four, ""},
		{"counts.txt", "词语 词频|我们 9|的 8|了 7|于是 6", four, ""},
		{"python.txt", "stop = ['我们', '的',|  \"了\", '于是']", four, ""},
		{"quoted.csv", `"Stop Words"|"我们"|"的"|"了"|"于是"`, four, ""},
		{"pandas.csv", ",0|0,我们|1,的|2,了|3,于是", four, ""},
		{"index.csv", "1,我们|2,的|3,了|4,于是", four, ""},
		{"semicolons.csv", "序号;词语;词性|1;我们;代词|2;的;助词|3;了;助词|4;于是;连词", four, ""},
		{"details.csv", "Exported: 2024-01-02|By: class 3||id,word|1,我们|2,的|3,了|4,于是", four, ""},
		{"tabs.tsv", "我们\tr|的\tuj|了\tul|于是\tc", four, ""},
		{"grid.csv", "我们,的|了,于是", four, "several-columns"},
		{"unknown header.csv", "mine|我们|的|了|于是", four, "maybe-word"},
		{"unknown first line.txt", "mine|我们|的|了|于是", "mine|" + four, "maybe-header"},
		{"English first.csv", "the|我们|的|了|于是", "the|" + four, ""},
		{"punctuation.csv", `,|"|;|》），|#|我们|"`, `,|"|;|》），|#|我们`, ""},
		{"phrases.txt", "The|in order  to|of course|the|don't", "The|in order to|of course|the|don't", ""},
		{"a line.txt", "the of and", "the|of|and", ""},
		{"lines.txt", "the of and to in|is it a an be", "the|of|and|to|in|is|it|a|an|be", ""},
		{"commas.txt", "the, of course, and", "the|of course|and", ""},
		{"names of columns.txt", "no|name|word|text|the", "no|name|word|text|the", ""},
		{"word.csv", "word|the|of", "the|of", "maybe-word"},
		{"digits.txt", "0|1|2|" + four, "0|1|2|" + four, ""},
		{"one.txt", "的", "的", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			words, warnings := readList(t, c.name, []byte(story(c.text)), TableOptions{})
			check(t, "words", words, c.want)
			check(t, "warnings", warnings, c.warnings)
		})
	}
	words, _ := readList(t, "unicode.txt", encode(t, "\ufeffid\tsw\r\n1\t我们\r\n2\t的\r\n", "utf-16le"), TableOptions{})
	check(t, "Excel's Unicode text", words, "我们|的")
	words, _ = readList(t, "snowball.txt", []byte(" | An English list\ni     | subject\nme    | object\nmy\n"), TableOptions{})
	check(t, "Snowball's form", words, "i|me|my")
	words, _ = readList(t, "list.docx", zipOf(t, docxFiles("<w:p><w:t>我们、的</w:t></w:p><w:p><w:t>了</w:t></w:p>")), TableOptions{})
	check(t, "Word", words, "我们|的|了")
}

func TestWorkbookLists(t *testing.T) {
	const four = "我们|的|了|于是"
	for _, c := range []struct {
		name           string
		sheets         []string
		want, warnings string
	}{
		{"header", []string{"S=SW |我们||的|了|于是"}, four, ""},
		{"no header", []string{"S=" + four}, four, ""},
		{"title and margin", []string{"S=课堂材料||,停用詞|,我们|,的|,了|,于是"}, four, ""},
		{"title right above", []string{"S=课堂材料|sw|" + four}, four, ""},
		{"bold header", []string{"S=*不要的|" + four}, four, "maybe-word"},
		{"all bold", []string{"S=*我们|*的|*了|*于是"}, four, ""},
		{"index", []string{"S=排位,不要的|1,我们|2,的|3,了|4,于是"}, four, ""},
		{"remarks", []string{"S=备注,词语|常见,我们|,的|助词,了|,于是"}, four, ""},
		{"columns by kind", []string{"S=代词,助词|我们,的|,了|于是"}, four, "several-columns"},
		{"numbers", []string{"S=sw|1|2.5|的"}, "1|2.5|的", ""},
		{"a later sheet", []string{"Empty=", "Sheet2=请把不要的词写在下一张表里，每行一个。", "Sheet3=" + four}, four, ""},
		{"two lists", []string{"人物=宝玉|黛玉", "停用词=" + four}, four, "ambiguous-sheet"},
	} {
		t.Run(c.name, func(t *testing.T) {
			words, warnings := readList(t, "list.xlsx", workbookOf(t, c.sheets...), TableOptions{})
			check(t, "words", words, c.want)
			check(t, "warnings", warnings, c.warnings)
		})
	}
}

func TestChoicesOverrideGuesses(t *testing.T) {
	data := workbookOf(t, "First=sw|的|了", "Second=甲组,乙组|宝玉,贾府|黛玉,园子")
	for want, options := range map[string]TableOptions{
		"sw|的|了":      {Sheet: "1", Header: NoHeader},
		"宝玉|黛玉":       {Sheet: "second", Column: "A", Header: WithHeader},
		"贾府|园子":       {Sheet: "2", Column: "乙组"},
		"宝玉|贾府|黛玉|园子": {Sheet: "Second", Column: "1,2", Header: WithHeader},
	} {
		words, warnings := readList(t, "list.xlsx", data, options)
		check(t, "words", words+warnings, want)
	}
	list, err := ReadWordList(t.Context(), "list.xlsx", data, ListOptions{})
	if err != nil {
		t.Fatal(err)
	}
	check(t, "chosen", list.Table, Table{Sheet: "First", Columns: []int{1}, Header: true, Skipped: []string{"sw"}, Sheets: []Sheet{
		{"First", []Column{{1, "A", "sw", []string{"的", "了"}}}},
		{"Second", []Column{{1, "A", "", []string{"甲组", "宝玉", "黛玉"}}, {2, "B", "", []string{"乙组", "贾府", "园子"}}}},
	}})
	_, err = ReadWordList(t.Context(), "list.xlsx", data, ListOptions{TableOptions: TableOptions{Sheet: "Third"}})
	check(t, "choices", checkProblem(t, err, NoSuchSheet).Choices, []string{"First", "Second"})

	rows, err := ReadSheet(t.Context(), "list.xlsx", data, "Third", "FIRST")
	check(t, "rows", rows, [][]string{{"sw"}, {"的"}, {"了"}})
	check(t, "error", err, nil)
}

func TestWhatIsNoListIsRefused(t *testing.T) {
	for text, problem := range map[string]Problem{"": Empty, "\n \n": NoWords, "sw\n": NoWords, "id,word\n1,\n2,": NoWords, story("¶|¶"): NotAList, wrapEnglish(story("§§"), 70): NotAList} {
		_, err := ReadWordList(t.Context(), "list.txt", []byte(text), ListOptions{})
		_ = checkProblem(t, err, problem)
	}
}

func TestDictionaries(t *testing.T) {
	want := []Entry{{"黛玉", 100, "nr"}, {"大观园", 5, ""}, {"凤姐", 0, "nr"}, {"通灵宝玉", 0, ""}}
	for name, data := range map[string][]byte{
		"jieba.txt":   []byte("黛玉 100 nr\n大观园 5\n凤姐 nr\n通灵宝玉\n黛玉 1"),
		"commas.csv":  []byte("黛玉,100,nr\n大观园,5,\n凤姐,,nr\n通灵宝玉,,"),
		"header.xlsx": workbookOf(t, "S=序号,词性,词语,词频|1,nr,黛玉,100|2,,大观园,5|3,nr,凤姐|4,,通灵宝玉"),
	} {
		dictionary, err := ReadDictionary(t.Context(), name, data, ListOptions{})
		if err != nil {
			t.Fatal(err)
		}
		check(t, name, dictionary.Entries, want)
		check(t, name, dictionary.Words, []string{"黛玉", "大观园", "凤姐", "通灵宝玉"})
	}
	_, err := ReadDictionary(t.Context(), "bad.csv", []byte("word,freq\n黛玉,9\n\n凤姐,many"), ListOptions{})
	check(t, "line", checkProblem(t, err, BadEntry).Line, 4)
}

func TestTellingListsFromTexts(t *testing.T) {
	for text, want := range map[string]bool{
		"的|了|我们":          true,
		"的、了、我们、于是":       true,
		"the|of course|a": true,
		"黛玉 100 nr|凤姐 9":  true,
		"第一回 渡口|¶":        false,
		"§":               false,
		"春水绿如蓝，|归人在渡口。|河上冰未化，|母亲不肯走。":                        false,
		strings.Repeat("春天 河水 母亲 渡口 回来|河水 村口 大家 春天 母亲|", 20): false,
		strings.Repeat("那一年的春天来得很早河上的冰还没有化完我们就在村口等着", 5):     false,
	} {
		check(t, text, IsWordList(t.Context(), "dropped.txt", []byte(story(text))), want)
	}
}

package importers

import (
	"encoding/csv"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// property checks with a fixed seed, unless -rapid.seed gives another.
func property(t *testing.T, holds func(*rapid.T)) {
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		if err := flag.Set("rapid.seed", "1"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, holds)
}

func inChinese(n int) string {
	digits := strings.Split("零一二三四五六七八九", "")
	var text string
	if n >= 100 {
		text = digits[n/100] + "百"
	}
	switch tens := n / 10 % 10; {
	case tens == 1 && n < 100:
		text += "十"
	case tens > 0:
		text += digits[tens] + "十"
	case n > 100 && n%10 > 0:
		text += "零"
	}
	return strings.TrimSuffix(text+digits[n%10], "零")
}

func TestANovelReadsAlikeHoweverItIsSaved(t *testing.T) {
	property(t, func(t *rapid.T) {
		first, count := rapid.SampledFrom([]int{1, 1, 8, 98}).Draw(t, "first"), rapid.IntRange(3, 8).Draw(t, "count")
		prefix := rapid.SampledFrom([]string{"", "正文 ", "　　"}).Draw(t, "prefix")
		width := rapid.SampledFrom([]int{1000, 25, 33, 40}).Draw(t, "width")
		lineEnd := rapid.SampledFrom([]string{"\n", "\r\n", "\r", "\r\n\r\n", " \n"}).Draw(t, "line end")
		arabic, stamps := rapid.Bool().Draw(t, "arabic"), rapid.Bool().Draw(t, "stamps")
		var contents, body string
		var want []string
		for n := first; n < first+count; n++ {
			heading := "第" + inChinese(n) + "回 渡口" + inChinese(n)
			if arabic {
				heading = fmt.Sprintf("第%03d章 渡口", n)
			}
			contents, body = contents+heading+lineEnd, body+prefix+heading+lineEnd
			if stamps {
				body += "更新时间:2009-1-2 本章字数:300" + lineEnd
			}
			text := ""
			for _, length := range rapid.SliceOfN(rapid.IntRange(2, 5), 1, 3).Draw(t, "paragraphs") {
				paragraph := strings.Repeat(chinese, length)
				body, text = body+wrapChinese("　　"+paragraph, width, lineEnd), text+paragraph+"\n"
			}
			want = append(want, fmt.Sprint(n, heading, text))
		}
		if rapid.Bool().Draw(t, "contents") {
			body = contents + body
		}
		encoding := rapid.SampledFrom([]string{"utf-8", "gb18030", "utf-16le", "utf-16be"}).Draw(t, "encoding")
		if strings.HasPrefix(encoding, "utf-16") {
			body = "\ufeff" + body
		}
		book, err := Read(t.Context(), "book.txt", encode(t, body, encoding), Options{})
		if err != nil {
			t.Fatal(err)
		}
		checkSound(t, book)
		var got []string
		for _, s := range book.Chapters() {
			got = append(got, fmt.Sprint(s.Number, s.Title, book.Text[s.Body:s.End]))
		}
		// Beside chapters this short, a contents list is much.
		doubted := slices.ContainsFunc(book.Warnings, func(w Warning) bool { return w.Kind != MuchLeftOut })
		if !slices.Equal(got, want) || doubted {
			t.Fatalf("got %q with %v, want %q", got, book.Warnings, want)
		}
	})
}

func TestAListReadsAlikeHoweverItIsLaidOut(t *testing.T) {
	word := rapid.StringOfN(rapid.RuneFrom([]rune("的了我们他是在有不这那也就都")), 1, 4, -1)
	property(t, func(t *rapid.T) {
		want := rapid.SliceOfNDistinct(word, 4, 30, rapid.ID).Draw(t, "words")
		header := rapid.SampledFrom([]string{"", "sw", "Stop Words", "停用词", "WORD"}).Draw(t, "header")
		indexed, margin := rapid.Bool().Draw(t, "indexed"), rapid.IntRange(0, 2).Draw(t, "margin")
		var rows [][]string
		add := func(index, cell string) {
			row := make([]string, margin)
			if indexed {
				row = append(row, index)
			}
			rows = append(rows, append(row, cell))
		}
		if header != "" {
			if rapid.Bool().Draw(t, "title") {
				rows = [][]string{{"课堂材料"}, {""}}
			}
			add("id", header)
		}
		for i, w := range want {
			add(fmt.Sprint(i+1), w+rapid.SampledFrom([]string{"", " ", "　"}).Draw(t, "space"))
			if rapid.IntRange(0, 9).Draw(t, "empty row") == 9 {
				rows = append(rows, []string{""})
			}
		}
		var text strings.Builder
		writer := csv.NewWriter(&text)
		writer.Comma, writer.UseCRLF = rapid.SampledFrom([]rune(",;\t")).Draw(t, "separator"), rapid.Bool().Draw(t, "CRLF")
		if err := writer.WriteAll(rows); err != nil {
			t.Fatal(err)
		}
		name, data := "list.csv", []byte(text.String())
		if writer.Comma == ',' && !writer.UseCRLF {
			name, data = "list.xlsx", workbookOf(t, "S="+strings.NewReplacer("\n", "|", `"`, "").Replace(text.String()))
		}
		list, err := ReadWordList(t.Context(), name, data, ListOptions{})
		if err != nil || !slices.Equal(list.Words, want) {
			t.Fatalf("%q gave %+v, %v", text.String(), list, err)
		}
	})
}

func TestAnyEditsLeaveASoundBook(t *testing.T) {
	original := readText(t, story("序|¶|第一回 甲|¶|第二回 乙|他来了。|第二回 乙|他来了。|第四回 丙|¶"))
	property(t, func(t *rapid.T) {
		book := original
		for range rapid.IntRange(1, 10).Draw(t, "edits") {
			section := rapid.IntRange(-1, len(book.Sections)).Draw(t, "section")
			var edited *Book
			switch rapid.IntRange(0, 2).Draw(t, "edit") {
			case 0:
				edited, _ = book.Split(rapid.IntRange(-1, len(book.Text)+1).Draw(t, "offset"))
			case 1:
				edited, _ = book.Join(section)
			default:
				edited, _ = book.LeaveOut(section, rapid.Bool().Draw(t, "out"))
			}
			if edited != nil {
				book = edited
				checkSound(t, book)
			}
		}
	})
}

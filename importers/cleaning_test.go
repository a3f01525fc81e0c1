package importers

import (
	"context"
	"errors"
	"strings"
	"testing"
)

// wrapChinese breaks a paragraph every so many characters.
func wrapChinese(paragraph string, width int, lineEnd string) string {
	var text strings.Builder
	for runes := []rune(paragraph); len(runes) > 0; runes = runes[min(width, len(runes)):] {
		text.WriteString(string(runes[:min(width, len(runes))]) + lineEnd)
	}
	return text.String()
}

func wrapEnglish(paragraph string, width int) string {
	var text, line string
	for word := range strings.FieldsSeq(paragraph) {
		if len(line)+len(word) > width {
			text, line = text+strings.TrimSpace(line)+"\n", ""
		}
		line += word + " "
	}
	return text + strings.TrimSpace(line) + "\n"
}

func TestHardWrapsAreRejoined(t *testing.T) {
	zh, en := strings.Repeat(chinese, 4), strings.TrimSpace(strings.Repeat(english+" ", 6))
	for _, c := range []struct{ name, text, want string }{
		{"indented", strings.Repeat(wrapChinese("　　"+zh, 35, "\n"), 2), zh + "\n" + zh},
		{"not indented", strings.Repeat(wrapChinese(zh, 35, "\n"), 2), zh + "\n" + zh},
		{"double-spaced", strings.Repeat(wrapChinese("　　"+zh, 30, "\r\n\r\n"), 2), zh + "\n" + zh},
		{"with a heading and verse", "第一回 渡口\n" + wrapChinese(zh, 35, "\n") + "春水绿如蓝，\n归人在渡口。", "第一回 渡口\n" + zh + "\n春水绿如蓝，\n归人在渡口。"},
		{"one passage only", strings.Repeat(zh+"\n", 9) + wrapChinese(chinese, 20, "\n"), strings.Repeat(zh+"\n", 9) + chinese},
		{"English", wrapEnglish(en, 70) + "\n" + wrapEnglish(en, 70), en + "\n" + en},
		{"English, indented", "   " + wrapEnglish(en, 70) + "   " + wrapEnglish(en, 70), en + "\n" + en},
		{"hyphens", "It is well known that on the quay the people wait for an exam-\nple of the patience that is said to be theirs, and for the well-\nknown ferry.",
			"It is well known that on the quay the people wait for an example of the patience that is said to be theirs, and for the well-known ferry."},
		{"paragraphs stay apart", chinese + "\n" + chinese + "\n他说：\n“好。”", chinese + "\n" + chinese + "\n他说：\n“好。”"},
		{"English paragraphs stay apart", english + "\n" + english + "\n" + english, english + "\n" + english + "\n" + english},
		{"invisible characters", "\ufeff黛\u200b玉\u00ad\x1a\rcafe\u0301\u2028the\u00a0end", "黛玉\ncafé\nthe end"},
	} {
		check(t, c.name, readText(t, c.text).Text, c.want+"\n")
	}
}

func TestJunkIsSetAsideAndComesBack(t *testing.T) {
	for junk, reason := range map[string]AsideReason{
		"更多TXT电子书下载，请访问 http://www.example.com": Advert,
		"本作品僅供讀者預覽，請在下載24小時內刪除。":                Advert,
		"wＷ w.exam ple.Ｃom": Advert,
		"渡.口.小.说.网":         Advert,
		"--------\n本书来自某站\n均由网友提供\n--------": Advert,
		"更新时间:2009-1-2 3:04:05 本章字数:3000":    Stamp,
		"(本章完)":                          Stamp,
		"[\n{\n\"kind\": \"page\"\n}\n]": Markup,
		"[Illustration: The quay]":       Markup,
		"一秒记住【某某阁 www.example.net】，精彩小说无弹窗免费阅读！": Advert,
	} {
		text := chinese + "\n" + junk + "\n" + chinese + "\n"
		book := readText(t, text)
		check(t, "text", book.Text, chinese+"\n"+chinese+"\n")
		check(t, "set aside", book.SetAside, []Aside{{ID: 1, Reason: reason, Text: junk, Offset: len(chinese) + 1}})
		restored := mustRead(t, "book.txt", []byte(text), Options{Restore: []int{1}})
		check(t, "restored", restored.Text, text)
		check(t, "marked as restored", restored.SetAside[0].Restored, true)
	}
}

func TestJunkInsideAParagraph(t *testing.T) {
	text := "&nbsp;&nbsp;他来了（www.example.com 最快更新）又走了。<br />\n"
	check(t, "text", readText(t, text).Text, "他来了又走了。\n")
	check(t, "restored", mustRead(t, "book.txt", []byte(text), Options{Restore: []int{2}}).Text, "他来了（www.example.com 最快更新）又走了。\n")
}

func TestTheStoryIsNeverTakenForAnAdvert(t *testing.T) {
	for _, line := range []string{
		"他打开 www.example.com，看了很久。", "“请支持正版！”他喊道。", "她在网上认识了一个网友。", "他把版权卖给了一个网友，换了一顿饭。",
		"He typed www.example.com and waited.", "a < b and c > d.", "他撒下一张网", "（他走了）",
	} {
		check(t, "text", readText(t, line).Text, line+"\n")
	}
}

func TestGutenbergMatter(t *testing.T) {
	one := "The Project Gutenberg eBook of The Quay||*** START OF THE PROJECT GUTENBERG EBOOK THE QUAY ***||Produced by A Volunteer and|Others||" +
		english + "||End of Project Gutenberg's The Quay||*** END OF THE PROJECT GUTENBERG EBOOK THE QUAY ***||Section 1. Terms of Use|"
	check(t, "one book", readText(t, story(one)).Text, english+"\n")
	check(t, "two books in a file", readText(t, story(one+one)).Text, english+"\n"+english+"\n")
}

func TestVerbatimKeepsEveryLine(t *testing.T) {
	text := "第一回 渡口\nwww.example.com\n# 春 水\n" + wrapChinese(strings.Repeat(chinese, 3), 30, "\n")
	book := mustRead(t, "book.txt", []byte("\ufeff"+strings.ReplaceAll(text, "\n", "\r\n\r\n")), Options{Verbatim: true})
	check(t, "text", book.Text, text)
	check(t, "outline", outlineOf(book), "(…)")
}

func TestEncodings(t *testing.T) {
	traditional := strings.Repeat("那一年的春天來得很早，河上的冰還沒有化完，我們就在村口等著他回來。", 8)
	for _, c := range []struct{ encoding, mark, text string }{
		{"utf-8", "", chinese}, {"utf-8", "\ufeff", chinese}, {"gb18030", "", strings.Repeat(chinese, 4)}, {"big5", "", traditional},
		{"utf-16le", "\ufeff", chinese}, {"utf-16be", "\ufeff", chinese}, {"windows-1252", "", "“Café,” he said. " + strings.Repeat(english, 9)},
	} {
		book := mustRead(t, "渡 口.TXT", encode(t, c.mark+c.text, c.encoding), Options{})
		check(t, "reading", []string{book.Title, book.Encoding, book.Text, kindsOf(book.Warnings)}, []string{"渡 口", c.encoding, c.text + "\n", ""})
	}
}

func TestDoubtfulDecodingIsFlagged(t *testing.T) {
	gbk := encode(t, chinese, "gbk")
	for _, wrong := range []string{"utf-8", "windows-1252"} {
		check(t, "GBK as "+wrong, kindsOf(mustRead(t, "book.txt", gbk, Options{Encoding: wrong}).Warnings), "damaged-text")
	}
	check(t, "garbled when made", kindsOf(readText(t, english+" Itâ€™s a cafÃ©.").Warnings), "damaged-text")
	check(t, "too short to tell", len(mustRead(t, "book.txt", encode(t, "他来了，又走了。", "gbk"), Options{}).Warnings), 1)
	for _, word := range []string{"当然", "大举", "归根到底"} {
		check(t, word+" alone", len(mustRead(t, "book.txt", encode(t, word, "gbk"), Options{}).Warnings), 1)
	}
	check(t, "chosen", mustRead(t, "book.txt", encode(t, "他来了。", "gbk"), Options{Encoding: "GBK"}).Text, "他来了。\n")
	for _, encoding := range Encodings() {
		check(t, encoding.Label, mustRead(t, "book.txt", encode(t, english, encoding.Name), Options{Encoding: encoding.Name}).Text, english+"\n")
	}
	_, err := Read(t.Context(), "book.txt", gbk, Options{Encoding: "morse"})
	_ = checkProblem(t, err, UnknownEncoding)
}

func TestCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	release := make(chan struct{})
	defer close(release)
	_, during := promptly(ctx, func() (int, error) { cancel(); <-release; return 0, nil })
	_, before := Read(ctx, "book.txt", []byte(chinese), Options{})
	if !errors.Is(during, context.Canceled) || !errors.Is(before, context.Canceled) {
		t.Errorf("got %v and %v, want cancellations", during, before)
	}
	if _, err := promptly(t.Context(), func() (int, error) { panic("broken") }); err == nil {
		t.Error("a panic gave no error")
	}
}

package importers

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/wenmai/wenmai/importers/internal/decode"
	"github.com/wenmai/wenmai/importers/internal/prose"
)

// refused reports whether there is an error, which must be one that can be told to the user.
func refused(t *testing.T, err error) bool {
	t.Helper()
	if _, typed := errors.AsType[*Error](err); err != nil && !typed {
		t.Fatal(err)
	}
	return err != nil
}

func fuzzBook(t *testing.T, name string, data []byte, options Options) *Book {
	t.Helper()
	book, err := Read(t.Context(), name, data, options)
	if refused(t, err) {
		return nil
	}
	checkSound(t, book)
	return book
}

func FuzzNovel(f *testing.F) {
	for _, seed := range []string{
		"目录|第一回 甲|第二回 乙|序|他来了。|上卷 第一回 甲|更新时间:2009|他来了(www.a.com)。第二回 乙 话说他走了。|卷三|【第3章】",
		"*** START OF THE PROJECT GUTENBERG ***|Book I, Chapter the First|" + wrapEnglish(english+" an exam-|ple", 40) + "|II. Home|End of Project Gutenberg",
		"# 甲|一麦场|他来了。<br>|## 二、乙|" + wrapChinese(chinese, 20, "|") + "(3)|尾声",
	} {
		f.Add(story(seed), "")
		f.Add(story(seed), "二、乙")
	}
	f.Fuzz(func(t *testing.T, text, example string) {
		text = strings.ToValidUTF8(text, "")
		options := Options{Encoding: "utf-8", Heading: example}
		book := fuzzBook(t, "book.txt", []byte(text), options)
		if book == nil || book.Format != Text {
			return
		}
		// With every piece brought back, not a letter is lost or moved.
		for _, piece := range book.SetAside {
			options.Restore = append(options.Restore, piece.ID)
		}
		if book = fuzzBook(t, "book.txt", []byte(text), options); book != nil && prose.Letters(book.Text) != prose.Letters(decode.Visible(text)) {
			t.Fatalf("%q became %q", text, book.Text)
		}
	})
}

func FuzzTableAndList(f *testing.F) {
	for _, seed := range []string{
		"sep=;|title||id;text|1;\"a;\"\"b\"\"|c\"|2;d;e", "sw|的、了|\"|# a note|in order to", "1. 的|2. 了", "黛玉 100 nr|凤姐 5", "['a', \"b\"]", ",0|0,的\t了",
	} {
		f.Add(story(seed), "")
	}
	f.Fuzz(func(t *testing.T, text, column string) {
		data, table := []byte(text), TableOptions{Column: column}
		fuzzBook(t, "texts.csv", data, Options{Encoding: "utf-8", TableOptions: table})
		_, err := ReadDictionary(t.Context(), "words.txt", data, ListOptions{"utf-8", table})
		refused(t, err)
		list, err := ReadWordList(t.Context(), "list.csv", data, ListOptions{"utf-8", table})
		if refused(t, err) {
			return
		}
		for i, word := range list.Words {
			if word == "" || word != strings.TrimSpace(word) || slices.Contains(list.Words[:i], word) {
				t.Fatalf("%q is not a trimmed, distinct word", word)
			}
		}
	})
}

func FuzzEPUB(f *testing.F) {
	for _, contents := range []string{nestedNav, strings.Replace(nestedNav, "Quay", "\xe6", 1), ncx("The Quay", "9%20a.xhtml#q", "Home", "10.xhtml")} {
		f.Add(epubFiles(contents, "", "")["OPS/book.opf"], contents, `<h1>Spring</h1><h2 id="q">The<br/>Quay</h2><pre>a</pre><ruby>葬<rt>z</ruby>`)
	}
	f.Fuzz(func(t *testing.T, manifest, contents, page string) {
		files := epubFiles(contents, "", "<p>Rain.</p>")
		files["OPS/book.opf"], files["OPS/text/9 a.xhtml"] = manifest, page
		fuzzBook(t, "book.epub", zipOf(t, files), Options{})
	})
}

func FuzzDOCX(f *testing.F) {
	f.Add(docxBody)
	f.Fuzz(func(t *testing.T, body string) { fuzzBook(t, "book.docx", zipOf(t, docxFiles(body)), Options{}) })
}

func FuzzAnyBytes(f *testing.F) {
	for _, seed := range [][]byte{encode(f, chinese, "gbk"), []byte("\xff\xfea\x00"), []byte("<html><p>a"), []byte("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"), zipOf(f, docxFiles(""))} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		fuzzBook(t, "book.txt", data, Options{})
		IsWordList(t.Context(), "book.txt", data)
	})
}

func FuzzOrder(f *testing.F) {
	f.Add("第十回 上.txt", "Chapter IX.txt", "Part Twenty-One 007")
	f.Fuzz(func(t *testing.T, a, b, c string) {
		forward, backward := []string{a, b, c}, []string{c, b, a}
		sortAsPeopleCount(forward)
		sortAsPeopleCount(backward)
		check(t, "order", backward, forward)
	})
}

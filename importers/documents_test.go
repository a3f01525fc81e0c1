package importers

import (
	"archive/zip"
	"bytes"
	"strings"
	"testing"
)

// epubFiles makes a book of two pages, whose names sort against the spine.
func epubFiles(contents, first, second string) map[string]string {
	item := `<item id="toc" href="toc.ncx" media-type="application/x-dtbncx+xml"/>`
	if strings.Contains(contents, "<nav ") {
		item = `<item id="toc" href="toc.ncx" properties="nav" media-type="application/xhtml+xml"/>`
	}
	page := func(body string) string {
		return `<?xml version="1.0" encoding="utf-8"?><html><head><title/><style>p{}</style></head><body>` + story(body) + `</body></html>`
	}
	return map[string]string{
		"META-INF/container.xml": `<container><rootfiles><rootfile full-path="OPS/book.opf"/></rootfiles></container>`,
		"OPS/book.opf": `<package><manifest>` + item + `<item id="a" href="text/9%20a.xhtml"/><item id="b" href="text/10.xhtml"/></manifest>` +
			`<spine><itemref idref="a"/><itemref idref="b"/></spine></package>`,
		"OPS/toc.ncx": contents, "OPS/text/9 a.xhtml": page(first), "OPS/text/10.xhtml": page(second),
	}
}

func ncx(points ...string) string {
	text := "<ncx><navMap>"
	for i := 0; i < len(points); i += 2 {
		text += `<navPoint><navLabel><text>` + points[i] + `</text></navLabel><content src="text/` + points[i+1] + `"/></navPoint>`
	}
	return text + "</navMap></ncx>"
}

const nestedNav = `<nav epub:type="toc"><ol><li><a href="text/9%20a.xhtml">Spring</a><ol><li><a href="text/9%20a.xhtml#q">The <i>Quay</i></a></li>` +
	`<li><a href="text/10.xhtml">The River</a></li></ol></li></ol></nav><nav epub:type="page-list"><ol><li><a href="text/10.xhtml">7</a></li></ol></nav>`

func TestEPUB(t *testing.T) {
	for _, c := range []struct{ name, contents, first, second, want string }{
		{"its own contents", ncx("渡口", "9%20a.xhtml", "春水", "10.xhtml", "归人", "10.xhtml#c"),
			"<p>渡口</p><p>¶</p>", `<p>¶</p><h3>小记</h3><p>¶</p><p id="c">¶</p>`, "渡口|春水|归人"},
		{"a label over two lines", ncx("Chapter 1: The Quay", "9%20a.xhtml", "Chapter 2: Home", "10.xhtml"),
			"<h1>CHAPTER 1</h1><h2>The Quay</h2><p>§</p>", "<h1>Chapter 2<br/>Home</h1><p>§</p>", "Chapter 1: The Quay|Chapter 2: Home"},
		{"numbers only on the pages", ncx("The Quay", "9%20a.xhtml", "Home", "10.xhtml"),
			"<p>Chapter 1</p><h2>The Quay</h2><p>§</p>", "<p>Chapter 2</p><h2>Home</h2><p>§</p>", "Chapter 1 The Quay|Chapter 2 Home"},
		{"matter", ncx("Copyright", "9%20a.xhtml", "The Quay", "10.xhtml", "Home", "10.xhtml#h"),
			"<p>All rights reserved.</p>", `<p>§</p><p id="h">§</p>`, "[Copyright]|The Quay|Home"},
		{"nested contents of EPUB 3", nestedNav, `<h1>Spring</h1><h2 id="q">The Quay</h2><p>§</p>`, "<p>§</p>", "[Spring]|The Quay|The River"},
		{"no contents", "", "<h2>渡口</h2><p>¶</p>", "<h2>春水</h2><p>¶</p>", "渡口|春水"},
	} {
		book := mustRead(t, "renamed.txt", zipOf(t, epubFiles(c.contents, c.first, c.second)), Options{})
		check(t, c.name, outlineOf(book), c.want)
		check(t, "format", book.Format, EPUB)
	}
}

func TestHTML(t *testing.T) {
	page := "<!DOCTYPE html><title>Site</title><script>var a = '<p>';</script><p>黛\n玉<ruby>葬<rt>zàng</rt></ruby>花<a epub:type=\"noteref\">1</a>。</p>" +
		"<p>Tom <b>&amp;</b>\n  Ann<span class=\"pagenum\">[7]</span> left.<br>Then rain.</p>"
	check(t, "text", mustRead(t, "page.html", []byte(page), Options{}).Text, "黛玉葬花。\nTom & Ann left.\nThen rain.\n")
}

func docxFiles(body string) map[string]string {
	return map[string]string{
		"word/document.xml": `<w:document xmlns:w="w"><w:body>` + body + `</w:body></w:document>`,
		"word/styles.xml":   `<w:styles xmlns:w="w"><w:style w:styleId="1"><w:name w:val="heading 1"/></w:style></w:styles>`,
	}
}

const docxBody = `<w:p><w:pPr><w:pStyle w:val="1"/></w:pPr><w:r><w:t>渡口</w:t></w:r></w:p>` +
	`<w:p><w:r><w:t>他</w:t></w:r><w:del><w:r><w:delText>没</w:delText></w:r></w:del><w:ins><w:r><w:t>来了。</w:t><w:br/><w:t>又走了。</w:t></w:r></w:ins></w:p>` +
	`<w:p><w:pPr><w:outlineLvl w:val="0"/></w:pPr><w:r><w:t>春水</w:t></w:r></w:p>` +
	`<w:tbl><w:tr><w:tc><w:p><w:r><w:instrText>PAGE</w:instrText><w:ruby><w:rt><w:r><w:t>bīng</w:t></w:r></w:rt>` +
	`<w:rubyBase><w:r><w:t>冰</w:t></w:r></w:rubyBase></w:ruby><w:t>化了。</w:t></w:r></w:p></w:tc></w:tr></w:tbl>`

func TestDOCX(t *testing.T) {
	book := mustRead(t, "book.docx", zipOf(t, docxFiles(docxBody)), Options{})
	check(t, "text", book.Text, "渡口\n他来了。\n又走了。\n春水\n冰化了。\n")
	check(t, "outline", outlineOf(book), "渡口|春水")
}

func TestBadFilesAreNamedForWhatTheyAre(t *testing.T) {
	locked, partial := epubFiles("", "¶", "¶"), epubFiles("", "¶", "¶")
	locked["META-INF/encryption.xml"] = `<encryption><EncryptedData><CipherData><CipherReference URI="OPS/text/10.xhtml"/></CipherData></EncryptedData></encryption>`
	delete(partial, "OPS/text/10.xhtml")
	workbook := string(workbookOf(t, "S=a|b"))
	for _, c := range []struct {
		name, data string
		problem    Problem
		format     string
	}{
		{"a.txt", "", Empty, ""},
		{"a.txt", "\ufeff \r\n　\n", Empty, ""},
		{"a.xlsx", "", Empty, ""},
		{"a.xlsx", string(workbookOf(t, "S=")), Empty, ""},
		{"a.txt", "\x00\x00\x00\x00", Binary, ""},
		{"a.txt", "MZ\x90\x00\x03\x00\x00\x00\x04\x00\xff\xff", Binary, ""},
		{"a.txt", "\x89PNG\r\n\x1a\n", Binary, ""},
		{"a.txt", "%PDF-1.7\n", Unsupported, "pdf"},
		{"a.doc", "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", Unsupported, "doc"},
		{"a.doc", `{\rtf1 text}`, Unsupported, "rtf"},
		{"a.txt", string(zipOf(t, map[string]string{"a.txt": chinese})), Unsupported, "zip"},
		{"a.xlsx", workbook[:len(workbook)/2], Damaged, "xlsx"},
		{"a.xlsx", "not a workbook", Damaged, "xlsx"},
		{"a.xlsx", string(zipOf(t, map[string]string{"xl/workbook.xml": "<"})), Damaged, "xlsx"},
		{"a.docx", string(zipOf(t, map[string]string{"word/document.xml": "<w:p><w:t>cut sho"})), Damaged, "docx"},
		{"a.epub", string(zipOf(t, partial)), Damaged, "epub"},
		{"a.epub", string(zipOf(t, locked)), Protected, ""},
	} {
		t.Run(c.name+" "+string(c.problem), func(t *testing.T) {
			_, err := Read(t.Context(), c.name, []byte(c.data), Options{})
			check(t, "format", checkProblem(t, err, c.problem).Name, c.format)
		})
	}
}

func TestAZipIsRefusedByItsUnpackedSize(t *testing.T) {
	for _, part := range []string{"xl/workbook.xml", "word/document.xml", "META-INF/container.xml"} {
		var data bytes.Buffer
		archive := zip.NewWriter(&data)
		if _, err := archive.CreateRaw(&zip.FileHeader{Name: part, Method: zip.Deflate, UncompressedSize64: MaxUnpackedSize + 1}); err != nil {
			t.Fatal(err)
		}
		if err := archive.Close(); err != nil {
			t.Fatal(err)
		}
		_, err := Read(t.Context(), "big", data.Bytes(), Options{})
		_ = checkProblem(t, err, UnpacksTooLarge)
	}
}

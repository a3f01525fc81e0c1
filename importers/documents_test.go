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
	delete(partial, "OPS/text/9 a.xhtml")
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

// asideTexts lists what was set aside, each piece after its reason.
func asideTexts(book *Book) string {
	var pieces []string
	for _, piece := range book.SetAside {
		pieces = append(pieces, string(piece.Reason)+" "+piece.Text)
	}
	return strings.Join(pieces, "|")
}

func TestNotesAndHiddenTextOfAPage(t *testing.T) {
	for _, c := range []struct{ body, text, aside string }{
		{`<p>他来了<a href="#n1"><sup>[1]</sup></a>。</p><p><a href="#r1">[1]</a> 注文。</p>`, "他来了。", "note [1] 注文。"},
		{`<p>他来了<a href="#n1"><sup>1</sup></a>。</p><p><a href="#r1">[1] 注文。</a></p><p><a href="#c">注意</a></p>`, "他来了。\n注意", "note [1] 注文。"},
		{`<p>He came<sup><a href="n.html#1">1</a></sup> at 2<sup>3</sup>.</p>`, "He came at 23.", ""},
		{`<p>他<span style="display: none">某站</span>来了。</p>`, "他来了。", "hidden 某站"},
		{`<style>/* } */ .x, p.y {display:none} @media print {.z {display:none}}</style><p class="a y">甲</p><p class="z">他来了。</p>`, "他来了。", "hidden 甲"},
		{`<p hidden>甲<p>他来了。<ul><li hidden>乙<li>又走了。</ul>`, "他来了。\n又走了。", "hidden 甲|hidden 乙"},
		{`<p class="note">Back at six.</p><div class="footnote"><p>A <br/>gloss.</p></div>`, "Back at six.", "note A\ngloss."},
		{`<p><a href="c.html#c1">1</a> <![CDATA[A < B]]></p>`, "1 A < B", ""},
		{`<div hidden><p>他来了。</p></div>`, "他来了。", ""},
	} {
		book := mustRead(t, "page.html", []byte("<html><body>"+c.body), Options{Encoding: "utf-8"})
		check(t, c.body, []string{book.Text, asideTexts(book)}, []string{c.text + "\n", c.aside})
	}
}

func TestEPUBPackages(t *testing.T) {
	read := func(files map[string]string, from, to string) *Book {
		files["OPS/book.opf"] = strings.Replace(files["OPS/book.opf"], from, to, 1)
		return mustRead(t, "book.epub", zipOf(t, files), Options{})
	}
	book := read(epubFiles("", "<p>¶</p>", "<p>答案。</p>"), `idref="b"`, `idref="b" linear="no"`)
	check(t, "a page outside the reading order", asideTexts(book), "note 答案。")

	files := epubFiles("", "<p>¶</p>", `<p class="stamp">某站</p>`)
	files["OPS/main.css"] = "@charset 'utf-8'; .stamp { color: red; display: none }"
	book = read(files, "<manifest>", `<manifest><item id="css" href="main.css" media-type="text/css"/>`)
	check(t, "a style sheet", asideTexts(book), "hidden 某站")

	book = read(epubFiles("", "<p>¶</p>", "<p>图中的话。</p>"), `<item id="b"`, `<item id="b" href="b.png" media-type="image/png" fallback="c"/><item id="c"`)
	check(t, "a picture's fallback", strings.HasSuffix(book.Text, "图中的话。\n"), true)

	book = read(epubFiles("", "<p>¶</p>", "<p>图中的话。</p>"), `<item id="b"`,
		`<item id="b" href="b.pdf" media-type="application/pdf" fallback="p"/><item id="p" href="b.png" media-type="image/png" fallback="c"/><item id="c"`)
	check(t, "a chain of fallbacks", strings.HasSuffix(book.Text, "图中的话。\n"), true)

	lost := ncx("渡口", "9%20a.xhtml#x", "春水", "9%20a.xhtml#y", "归人", "10.xhtml")
	book = read(epubFiles(lost, "<p>渡口</p><p>¶</p><p>春水</p><p>¶</p>", "<p>¶</p>"), "", "")
	check(t, "anchors that the page lacks", outlineOf(book), "渡口|春水|归人")

	unlinked := strings.Replace(nestedNav, `<a href="text/9%20a.xhtml">Spring</a>`, "<span>Spring</span>", 1)
	book = read(epubFiles(unlinked, `<h2 id="q">The Quay</h2><p>§</p>`, "<p>§</p>"), "", "")
	check(t, "a part with no page", strings.HasPrefix(book.Text, "Spring\nThe Quay\n"), true)
}

// wordParagraph makes a paragraph of runs. One that starts with "<" is XML, and any other is text.
func wordParagraph(properties string, runs ...string) string {
	xml := "<w:p><w:pPr>" + properties + "</w:pPr>"
	for _, run := range runs {
		if !strings.HasPrefix(run, "<") {
			run = "<w:t>" + story(run) + "</w:t>"
		}
		xml += "<w:r>" + run + "</w:r>"
	}
	return xml + "</w:p>"
}

func TestWordHeadingsAreInheritedAndNumbered(t *testing.T) {
	text, volume, chapter := wordParagraph("", "¶"), `<w:pStyle w:val="v"/>`, `<w:pStyle w:val="own"/>`
	again := chapter + `<w:numPr><w:ilvl w:val="1"/><w:numId w:val="2"/></w:numPr>`
	files := docxFiles(wordParagraph(volume) + wordParagraph(chapter, "渡口") + text + wordParagraph(chapter, "春水") + text +
		wordParagraph(volume) + wordParagraph(chapter, "归人") + text + wordParagraph(again, "夜雨") + text)
	files["word/styles.xml"] = `<w:styles><w:style w:styleId="v"><w:name w:val="heading 1"/><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>` +
		`<w:style w:styleId="2"><w:name w:val="heading 2"/><w:pPr><w:numPr><w:ilvl w:val="1"/><w:numId w:val="1"/></w:numPr></w:pPr></w:style>` +
		`<w:style w:styleId="own"><w:name w:val="回目"/><w:basedOn w:val="2"/></w:style></w:styles>`
	files["word/numbering.xml"] = `<w:numbering><w:abstractNum w:abstractNumId="0">` +
		`<w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="upperRoman"/><w:lvlText w:val="Book %1"/></w:lvl>` +
		`<w:lvl w:ilvl="1"><w:start w:val="10"/><w:numFmt w:val="chineseCountingThousand"/><w:lvlText w:val="第%2回"/></w:lvl></w:abstractNum>` +
		`<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num><w:num w:numId="2"><w:abstractNumId w:val="0"/>` +
		`<w:lvlOverride w:ilvl="1"><w:startOverride w:val="105"/></w:lvlOverride></w:num></w:numbering>`
	var titles []string
	for _, s := range mustRead(t, "book.docx", zipOf(t, files), Options{}).Chapters() {
		titles = append(titles, s.Groups[VolumeGroup]+" "+s.Title)
	}
	check(t, "titles", titles, []string{"Book I 第十回 渡口", "Book I 第十一回 春水", "Book II 第十回 归人", "Book II 第一百零五回 夜雨"})
}

func TestWordRuns(t *testing.T) {
	mark := func(kind string) string { return `<w:fldChar w:fldCharType="` + kind + `"/>` }
	for _, c := range []struct{ body, text, aside string }{
		{wordParagraph("", "他来了", `<w:footnoteReference w:id="2"/>`, "。"), "他来了。", "note 注文。"},
		{wordParagraph(`<w:rPr><w:vanish/></w:rPr>`, "他", `<w:rPr><w:vanish w:val="0"/></w:rPr><w:t>来了。</w:t>`), "他来了。", ""},
		{wordParagraph("", "他来了。", `<w:rPr><w:rStyle w:val="h"/></w:rPr><w:t>答案</w:t>`), "他来了。", "hidden 答案"},
		{wordParagraph(`<w:rPr><w:del w:id="1"/></w:rPr>`, "他来") + wordParagraph("", "了。"), "他来了。", ""},
		{wordParagraph("", mark("begin"), "<w:instrText>IF </w:instrText>", mark("begin"), mark("separate"), "3", mark("end"), mark("separate"), "他来了。", mark("end")), "他来了。", ""},
		{`<w:p><w:fldSimple w:instr="eq \o\ac(○,茶)"/></w:p>`, "茶", ""},
		{`<w:p><mc:AlternateContent><mc:Choice Requires="w16se"><w:r><w16se:symEx w16se:char="8336"/></w:r></mc:Choice>` +
			`<mc:Fallback><w:r><w:t>茶</w:t></w:r></mc:Fallback></mc:AlternateContent></w:p>`, "茶", ""},
		{`<w:p><mc:AlternateContent><mc:Choice><w:r><w:t>茶</w:t></w:r></mc:Choice><mc:Choice><w:r><w:t>酒</w:t></w:r></mc:Choice>` +
			`<mc:Fallback><w:r><w:t>水</w:t></w:r></mc:Fallback></mc:AlternateContent></w:p>`, "茶", ""},
		{`<w:altChunk r:id="mht"/><w:altChunk r:id="docx"/>`, "他来了。\n又走了。", ""},
	} {
		files := docxFiles(c.body)
		files["word/styles.xml"] = `<w:styles><w:style w:styleId="h"><w:rPr><w:vanish/></w:rPr></w:style></w:styles>`
		files["word/footnotes.xml"] = `<w:footnotes><w:footnote w:id="2">` + wordParagraph("", "注文。") + `</w:footnote></w:footnotes>`
		files["word/_rels/document.xml.rels"] = `<Relationships><Relationship Id="mht" Target="/word/a.mht"/><Relationship Id="docx" Target="b.docx"/></Relationships>`
		files["word/a.mht"] = "MIME-Version: 1.0\nContent-Type: multipart/related;\n boundary=\"b\"\n\n--b\nContent-Type: text/html\n" +
			"Content-Transfer-Encoding: quoted-printable\n\n<p class=3D\"a\">=E4=BB=96来=\n了。</p>\n--b--\n"
		files["word/b.docx"] = string(zipOf(t, docxFiles(wordParagraph("", "又走了。"))))
		book := mustRead(t, "book.docx", zipOf(t, files), Options{})
		check(t, c.body, []string{book.Text, asideTexts(book)}, []string{c.text + "\n", c.aside})
	}
	book := mustRead(t, "book.docx", zipOf(t, docxFiles(wordParagraph("", "¶")+`<w:altChunk r:id="gone"/>`)), Options{})
	check(t, "an inserted file that is absent", kindsOf(book.Warnings), "missing-parts")
}

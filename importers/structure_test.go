package importers

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func readCase(t *testing.T, name string, options Options) *Book {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", "structure", name))
	if err != nil {
		t.Fatal(err)
	}
	return mustRead(t, name, data, options)
}

// groupSizes counts the chapters in a row that share each value of a group.
func groupSizes(b *Book, group string) string {
	var sizes []string
	chapters := b.Chapters()
	from := 0
	for i, s := range chapters {
		if i+1 == len(chapters) || chapters[i+1].Groups[group] != s.Groups[group] {
			sizes, from = append(sizes, fmt.Sprint(s.Groups[group], ":", i+1-from)), i+1
		}
	}
	return strings.Join(sizes, " ")
}

// The files are model-written, each after a fault met in a real book.
func TestKindsOfStructure(t *testing.T) {
	for _, c := range []struct{ file, group, sizes, first, warnings string }{
		{"omnibus_first_book_dropped.txt", WorkGroup, "远海:5 远海Ⅱ茶山:3 远海Ⅲ孤城:3", "1.海浪", "much-left-out several-works"},
		{"afterword_in_last_chapter.txt", WorkGroup, "afterword_in_last_chapter:6 海志·新年篇:3", "第001章 海浪", "much-left-out several-works"},
		{"contents_wrapped_entry.txt", WorkGroup, ":12", "CHAPTER 1. The Rose.", "much-left-out"},
		{"juan_with_story_titles.txt", VolumeGroup, "卷一:3 卷二:3 卷三:3", "卖茶翁", "bare-titles"},
		{"title_after_full_wrapped_line.txt", VolumeGroup, ":6", "海志 甲公列傳", "bare-titles"},
		{"poems_number_glued.txt", VolumeGroup, ":12", "001王川：渔船", ""},
		{"poem_titles.txt", VolumeGroup, ":300", "风远高", "bare-titles"},
		{"chapters_swapped.txt", VolumeGroup, ":7", "第01齣 海浪", "out-of-order"},
		{"heading_lacks_zhang.txt", VolumeGroup, ":6", "第一章", ""},
		{"headings_fenjie.txt", VolumeGroup, ":6", "分节阅读_1", ""},
		{"headings_no.txt", VolumeGroup, ":6", "No.1 海浪", ""},
		{"heading_bracket.txt", VolumeGroup, ":3", "第一章", ""},
	} {
		t.Run(c.file, func(t *testing.T) {
			book := readCase(t, c.file, Options{})
			check(t, "chapters", groupSizes(book, c.group), c.sizes)
			check(t, "first", book.Chapters()[0].Title, c.first)
			check(t, "warnings", kindsOf(book.Warnings), c.warnings)
		})
	}
}

func TestStructureOfRealBooks(t *testing.T) {
	if testing.Short() {
		t.Skip("reads 6 MB of books")
	}
	folder := filepath.Join(cmp.Or(os.Getenv("WENMAI_SHARED"), "../../shared"), "books")
	// Of its 320 poems, the file of 唐诗三百首 lacks the 175th.
	for name, want := range map[string]int{
		"mobydick.txt": 135, "shiji.txt": 130, "mudanting.txt": 55, "liaozhai.txt": 126, "tangshi.txt": 319, "middlemarch.txt": 86, "dracula.txt": 27,
	} {
		data, err := os.ReadFile(filepath.Join(folder, name))
		if err != nil {
			t.Skipf("the shared material is absent (set WENMAI_SHARED): %v", err)
		}
		check(t, name, len(mustRead(t, name, data, Options{}).Chapters()), want)
	}
}

func TestWholeReadings(t *testing.T) {
	for _, c := range []struct{ name, text, want, warnings string }{
		{"the book's title before some numbers", "一|¶|渡口二|¶|渡口三|¶|渡口四|¶|五|¶", "一|渡口二|渡口三|渡口四|五", ""},
		{"numbers after titles", "德行第一|¶|言语第二|¶|政事第三|¶", "德行第一|言语第二|政事第三", ""},
		{"ornaments", "◆ 走吧，回家！|¶|☆|¶|◆ 你是谁？|¶|◆ 渡口|¶", "走吧，回家！|你是谁？|渡口", "bare-titles"},
		{"acts and scenes", "第一幕|第一场 渡口|¶|第二场 船上|¶|第二幕|第一场 家中|¶|第二场 渡口|¶", "第一场 渡口|第二场 船上|第一场 家中|第二场 渡口", ""},
		{"a site's pages", "第一章 （一）|¶|第一章 （二）|¶|第二章 （一）|¶|第二章 （二）|¶|第二章 （三）|¶", "第一章|第二章", ""},
		{"short sections under titles", "渡口|一|¶|二|¶|春水|一|¶|二|¶|归人|一|¶|二|¶|母亲|一|¶|二|¶", "渡口|春水|归人|母亲", "bare-titles"},
		{"years are no numbers", "渡口|¶|1813|春水|¶|1814|归人|¶|1815|母亲|¶", "渡口|春水|归人|母亲", "bare-titles"},
		{"poems with authors", "渡口|王川|春水连天。||归人|李岸|白云在山。||看冰|杜舟|明月照人。", "渡口|归人|看冰", "bare-titles"},
		{"letters, then chapters", "Letter 1|§|Letter 2|§|Letter 3|§|Chapter 1|§|Chapter 2|§", "Letter 1|Letter 2|Letter 3|Chapter 1|Chapter 2", ""},
		{"books named in a chapter", "Chapter 1|§|BOOK I. Whales|§|BOOK II. Seals|§|BOOK III. Cod|§|Chapter 2|§", "Chapter 1|Chapter 2", ""},
		{"a volume's number before each title", "卷一·渡口|¶|卷一·春水|¶|卷一·归人|¶|卷二·母亲|¶|卷二·看冰|¶", "渡口|春水|归人|母亲|看冰", ""},
		{"the count goes on in another style", "Stave I. A|§|Stave II. B|§|Stave III. C|§|IV. Home|§|V. Away|§", "Stave I. A|Stave II. B|Stave III. C|IV. Home|V. Away", ""},
		{"sources under epigraphs", "一|——《某书·第九卷》|¶|二|——《某书》第十卷|¶|三|《某书·第十一卷》|¶", "一|二|三", ""},
		{"where stories first appeared", "渡口|¶|载《现代》第一卷第二期|春水|¶|载《现代》第二卷第一期|归人|¶|载《现代》第三卷第五期", "渡口|春水|归人", "bare-titles"},
		{"sections in some stories", "渡口|一|¶¶¶¶¶|二|¶¶¶¶¶|春水|¶¶¶|归人|一|¶¶¶¶¶|二|¶¶¶¶¶|母亲|¶¶¶", "渡口|春水|归人|母亲", "bare-titles"},
		{"a signed note", "Chapter 1|§|--TRANSLATOR'S NOTE.|§|Chapter 2|§", "Chapter 1|Chapter 2", ""},
		{"a late chapter", "第一回 甲|¶|第三回 丙|¶|第四回 丁|¶|第二回 乙|¶|第五回 戊|¶", "第一回 甲|第三回 丙|第四回 丁|第二回 乙|第五回 戊", "out-of-order"},
	} {
		t.Run(c.name, func(t *testing.T) {
			book := readText(t, story(c.text))
			check(t, "outline", outlineOf(book), c.want)
			check(t, "warnings", kindsOf(book.Warnings), c.warnings)
		})
	}
}

// novel is an outline of numbered chapters, of 4,000 characters each.
func novel(chapters int) string {
	var outline string
	for n := range chapters {
		outline += fmt.Sprintf("|第%d章|%s", n+1, strings.Repeat("¶|", 9))
	}
	return outline
}

func TestTextIsLeftOutOnlyOnEvidence(t *testing.T) {
	for _, c := range []struct{ name, front, want, warnings string }{
		{"a blurb", "简介|¶", "[简介]", ""},
		{"a blurb that runs on", "简介|" + strings.Repeat("¶|", 8), "(简介)", "long-matter"},
		{"a preface", "前言|" + strings.Repeat("¶|", 8), "[前言]", "much-left-out"},
		{"a preface that runs on", "前言|" + strings.Repeat("¶|", 30), "(前言)", "long-matter"},
		{"a preface in which people talk", "序|" + strings.Repeat("¶|“¶”|", 3), "(序)", "long-matter"},
		{"long notes", "注释|据初版本。|" + strings.Repeat("①¶|", 5), "[注释]", ""},
		{"a story under the contents", "目录|渡口|春水|" + strings.Repeat("¶|", 8), "[目录]|(…)", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			book := readText(t, story(c.front+novel(20)))
			front, _, _ := strings.Cut(outlineOf(book), "|第1章")
			check(t, "front", front, c.want)
			check(t, "warnings", kindsOf(book.Warnings), c.warnings)
		})
	}
}

func TestMuchLeftOutLeadsToTheLargestPiece(t *testing.T) {
	book := readText(t, story("简介|他来了。"+novel(10)))
	check(t, "left out", book.LeftOut(), 6)
	check(t, "warnings", kindsOf(book.Warnings), "")
	book, err := book.LeaveOut(3, true)
	if err != nil {
		t.Fatal(err)
	}
	check(t, "warnings", book.Warnings, []Warning{{Kind: MuchLeftOut, Section: 3, Name: "第3章", Count: 6 + book.Sections[3].Characters, Number: 100}})
}

func TestRunnersUpCanBeTaken(t *testing.T) {
	const file = "juan_with_story_titles.txt"
	other := readCase(t, file, Options{}).Readings[0]
	check(t, "offered", other.Titles, []string{"卷一", "卷二", "卷三"})
	book := readCase(t, file, Options{Reading: other.Name})
	check(t, "chapters", len(book.Chapters()), other.Chapters)
	check(t, "the way back", book.Readings[0].Chapters, 9)
	check(t, "even parts", len(readCase(t, file, Options{Reading: EvenParts}).Chapters()), 0)
	_, err := Read(t.Context(), file, []byte(book.Text), Options{Reading: "acts"})
	_ = checkProblem(t, err, NoSuchReading)
}

func TestAFileIsSplitIntoItsWorks(t *testing.T) {
	const file = "omnibus_first_book_dropped.txt"
	book := readCase(t, file, Options{})
	var text string
	var outlines []string
	for _, work := range book.Works() {
		checkSound(t, work)
		check(t, "read alone", readCase(t, file, Options{Work: work.Title}), work)
		text, outlines = text+work.Text, append(outlines, fmt.Sprint(work.Title, len(work.Chapters()), len(work.Works())))
	}
	check(t, "works", outlines, []string{"远海5 0", "远海Ⅱ茶山3 0", "远海Ⅲ孤城3 0"})
	check(t, "text", text, book.Text)
	check(t, "by volume", readCase(t, "juan_with_story_titles.txt", Options{}).Works()[1].Title, "juan_with_story_titles 卷二")
}

func TestAWorkWithNoTitleStartsAtItsPrologue(t *testing.T) {
	book := readText(t, story("《远海》|1.甲|¶|2.乙|¶|3.丙|¶|序章|¶|第1节|¶|第2节|¶|第3节|¶|《远海三：孤城》|第一章|¶|第二章|¶"))
	check(t, "works", groupSizes(book, WorkGroup), "远海:3 book 2:3 远海三：孤城:2")
	check(t, "second", outlineOf(book.Works()[1]), "(序章)|第1节|第2节|第3节")
}

func TestAHeadingsUnitAndName(t *testing.T) {
	for title, want := range map[string]string{
		"第三回 归人": "回|归人", "第03齣 訓女": "齣|訓女", "【第三章】": "章|", "卷三 江中": "卷|江中", "STAVE III: HOME": "Stave|HOME",
		"003李白：春思": "|李白：春思", "三": "|", "分节阅读_3": "|", "政事第三": "|政事",
	} {
		s := Section{Title: title, Number: 3}
		check(t, title, s.Unit()+"|"+s.Name(), want)
	}
	check(t, "a title", Section{Title: "一件小事"}.Name(), "一件小事")
}

func TestAnyOutlineIsReadWholeInEveryWayOffered(t *testing.T) {
	lines := strings.Split("第一章|第二章 乙|第三章|第一卷|第二卷 秋|卷一·甲|上部|下部|一|二|三|1.甲|2.乙|3.丙|分节1|分节2|分节3|第一幕|第一场|第二场|"+
		"目录|前言|后记|注释|序章|（全书完）|《远海》|【茶山】|渡口|春水|归人|◆ 母亲|# 看冰|## 等船|Chapter 1|Chapter 2|BOOK I||||¶|¶|¶|¶|¶|¶|¶|¶|他来了。|他来了。第二章", "|")
	property(t, func(t *rapid.T) {
		data := []byte(story(strings.Join(rapid.SliceOfN(rapid.SampledFrom(lines), 15, 60).Draw(t, "lines"), "|") + "|完。"))
		read := func(reading string) *Book {
			book, err := Read(t.Context(), "book.txt", data, Options{Encoding: "utf-8", Reading: reading})
			if err != nil {
				t.Fatal(err)
			}
			for _, b := range append(book.Works(), book) {
				checkSound(t, b)
			}
			return book
		}
		best := read("")
		for _, other := range append(best.Readings, Reading{Name: EvenParts}) {
			if read(other.Name).Characters != best.Characters {
				t.Fatalf("the reading %q has another length", other.Name)
			}
		}
	})
}

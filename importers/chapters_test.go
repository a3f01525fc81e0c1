package importers

import (
	"strings"
	"testing"
)

func TestHeadingStyles(t *testing.T) {
	// Each style is three headings, which must come back as chapters 1 to 3.
	for _, headings := range []string{
		"第一回 渡口|第二回 春水|第三回 归人",
		"第一回，渡口等船，河上看冰|第二回，春水|第三回归人",
		"第1章 渡口|第2章 你是谁？|第3章 走吧，回家！",
		"第001章：渡口|第002章：春水|第003章：归人",
		"第１節 渡口|第２節 春水|第３節 歸人",
		"第 一 回 渡口|第 二 回 春水|第 三 回 归人",
		"第壹章|第贰章|第叁章",
		"第I章|第II章|第III章",
		"第一章 渡口|第二回 春水|第3章 归人",
		"【第一回】渡口|【第二回】春水|【第三回 归人】",
		"卷一 渡口|卷之二 春水|卷第三",
		"第一部|第二部|第三部",
		"第1话 渡口|第2话 春水|第3话 归人",
		"第一出 标目|第二出 言怀|第三出 训女",
		"一|二|三",
		"（一）|（二）|（三）",
		"一、渡口|二、春水|三、归人",
		"一渡口|二十年|三个人",
		"001 渡口|002 春水|003 归人",
		"1.渡口|2.春水|3.归人",
		"Chapter 1|Chapter 2|Chapter 3",
		"CHAPTER I.|CHAPTER II.|CHAPTER III.",
		"Chapter One: The Quay|Chapter Two - In which nothing happens|Chapter Three",
		"CHAPTER THE FIRST|CHAPTER THE SECOND|CHAPTER THE LAST",
		"THE FIRST CHAPTER|THE SECOND CHAPTER|THE THIRD CHAPTER",
		"Chap. i|Chap. ii|Chap. iii",
		"Book I|Book II|Book III",
		"Part One|Part Two|Part Three",
		"STAVE I: THE QUAY|STAVE II: THE RIVER|STAVE III: HOME",
		"I|II|III",
		"I. The Quay|II. The River|III. Home",
		"1|2|3",
		"ONE|TWO|THREE",
	} {
		t.Run(headings, func(t *testing.T) {
			body := "|¶|"
			if headings[0] < 0x80 && headings[len(headings)-1] < 0x80 {
				body = "||§||"
			}
			book := readText(t, story(strings.ReplaceAll(headings+"|", "|", body)))
			check(t, "outline", outlineOf(book), headings)
			for i, s := range book.Sections {
				check(t, "number", s.Number, i+1)
				check(t, "heading", book.Text[s.Start:s.Body], s.Title+"\n")
			}
			check(t, "warnings", kindsOf(book.Warnings), "")
		})
	}
}

func TestChaptersAreJudgedAsASequence(t *testing.T) {
	for _, c := range []struct{ name, text, want, warnings string }{
		{"site prefixes", "正文 第1章 甲|¶|VIP章节 第2章 乙|¶|某书--第3章 丙|¶", "第1章 甲|第2章 乙|第3章 丙", ""},
		{"a running title with no space", "渡口记第一回 甲|¶|渡口记第二回 乙|¶|渡口记第三回 丙|¶", "第一回 甲|第二回 乙|第三回 丙", ""},
		{"a plea in a heading", "第1章 大战（求月票）|¶|第2章 求月票|¶", "第1章 大战|第2章 求月票", ""},
		{"ornaments", "☆、第1章 甲|¶|=== 第2章 乙 ===|¶", "第1章 甲|第2章 乙", ""},
		{"a heading printed twice", "某书 第一回 甲|第一回 甲|¶|某书 第二回 乙|第二回 乙|¶", "第一回 甲|第二回 乙", ""},
		{"a heading again in its chapter", "第一回 甲|¶|第二回 乙|¶|第二回 乙|¶|第三回 丙|¶", "第一回 甲|第二回 乙|第三回 丙", ""},
		{"halves", "第一章 甲|¶|第二章 大战（上）|¶|第二章 大战（下）|¶|第三章 丙|¶", "第一章 甲|第二章 大战（上）|第三章 丙", ""},
		{"a chapter twice", "第一回 甲|¶|第二回 乙|他来了。|第二回 乙|他来了。|第三回 丙|¶", "第一回 甲|第二回 乙|[第二回 乙]|第三回 丙", "repeated-chapter"},
		{"tiny chapters", "第一回 甲|他来了。|第二回 乙|他走了。|第三回 丙|他来了。", "第一回 甲|第二回 乙|第三回 丙", ""},
		{"tiny chapters with no stops", "第一回 甲|春天 河水|第二回 乙|夏天 荷花|第三回 丙|秋天 落叶|第四回 丁|冬天|第五回 戊|新年", "第一回 甲|第二回 乙|第三回 丙|第四回 丁|第五回 戊", ""},
		{"contents", "渡口记|目 录|第一回 甲|第二回 乙|第三回 丙|第一回 甲|¶|第二回 乙|¶|第三回 丙|¶", "[…]|[目 录]|第一回 甲|第二回 乙|第三回 丙", ""},
		{"contents with pages, then a preface", "第一回 甲……1|第二回 乙……9|序|¶|第一回 甲|¶|¶|第二回 乙|¶|¶", "[…]|[序]|第一回 甲|第二回 乙", "much-left-out"},
		{"contents at the end", "第一回 甲|¶|第二回 乙|¶|第一回 甲|第二回 乙", "第一回 甲|第二回 乙|[…]", ""},
		{"contents with summaries", "Chapter 1|He waits.|Chapter 2|He goes.|Chapter 1|§|Chapter 2|§", "[…]|Chapter 1|Chapter 2", ""},
		{"contents with titles below", "Contents||Chapter I.|The Quay|Chapter II.|The River||CHAPTER I.|The Quay||§||CHAPTER II.|The River||§",
			"[Contents]|CHAPTER I. The Quay|CHAPTER II. The River", ""},
		{"a sentence about a chapter", "第三回 甲|¶|第四回 乙|¶|第五回 丙|第四回中既将此事说明，此回暂不写了。|¶", "第三回 甲|第四回 乙|第五回 丙", ""},
		{"such a sentence in a gap", "第三回 甲|¶|第四回中既将此事说明，此回暂不写了。|第五回 丙|¶|第六回 丁|¶", "第三回 甲|第五回 丙|第六回 丁", "number-gap"},
		{"rounds and lessons", "第一章 甲|¶|第一回合|第一节课是语文|¶|第二章 乙|¶", "第一章 甲|第二章 乙", ""},
		{"an English sentence about a chapter", "Chapter 1|§|Chapter 2 of the manual says no.|Chapter 2|§", "Chapter 1|Chapter 2", ""},
		{"a misprint", "第一回 甲|¶|第二十回 乙|¶|第三回 丙|¶", "第一回 甲|第二十回 乙|第三回 丙", "odd-number"},
		{"a number used twice", "Chapter 1|§|Chapter 2|§|Chapter 2|§|Chapter 4|§", "Chapter 1|Chapter 2|Chapter 2|Chapter 4", "odd-number"},
		{"one heading in another style", "第1章 甲|¶|2 乙|¶|第3章 丙|¶|第4章 丁|¶", "第1章 甲|2 乙|第3章 丙|第4章 丁", ""},
		{"a long chapter", "第一回 甲|¶|第二回 乙|¶¶¶¶¶¶¶¶¶¶¶|第三回 丙|¶", "第一回 甲|第二回 乙|第三回 丙", "long-chapter"},
		{"glued to its paragraph", "第一章 甲|¶|第二章　春水　　¶|第三章 丙|¶", "第一章 甲|第二章 春水|第三章 丙", ""},
		{"glued to 话说", "第一回渡口等船话说¶|第二回河上看冰却说¶|第三回母亲不信且说¶", "第一回渡口等船|第二回河上看冰|第三回母亲不信", ""},
		{"glued to the chapter before", "第一回 甲|¶第二回 乙|¶|第三回 丙|¶", "第一回 甲|第二回 乙|第三回 丙", ""},
		{"a book on one line", "第一回 渡口 ¶第二回 春水 ¶ 第三回 归人 ¶", "第一回 渡口|第二回 春水|第三回 归人", ""},
		{"glued in English", "CHAPTER I. §|CHAPTER II. §", "CHAPTER I|CHAPTER II", ""},
		{"English on one line", "Chapter 1 § Chapter 2 § Chapter 3 was dull. Chapter 3 §", "Chapter 1|Chapter 2|Chapter 3", ""},
		{"sections inside chapters", "第一章 甲|第一节 子|¶|第二节 丑|¶|第二章 乙|一|¶|二|¶|三|¶", "第一章 甲|第二章 乙", ""},
		{"a numbered list in the story", "第一章 甲|¶|1. 米|2. 面|3. 油|4. 盐|5. 茶|¶|第二章 乙|¶", "第一章 甲|第二章 乙", ""},
		{"a numbered list and no headings", "¶|1. 米|2. 面|3. 油|¶", "(…)", ""},
		{"one chapter in a file", "第三十七回 甲|¶", "第三十七回 甲", ""},
		{"matter", "渡口记|内容简介：|一个故事。|自序|¶|楔子|¶|第一章 甲|¶¶¶|注释|渡口：地名。|附录 别传|¶|第二章 乙|¶¶¶|尾声|¶|番外一 旧事|¶|后记|¶",
			"[…]|[内容简介：]|[自序]|(楔子)|第一章 甲|[注释]|(附录 别传)|第二章 乙|(尾声)|(番外一 旧事)|[后记]", "much-left-out"},
		{"an author's note above the story", "第1章 甲|他来了。|作者有话要说：谢谢|¶|第2章 乙|¶|作者有话要说：|再见。", "第1章 甲|第2章 乙|[作者有话要说：]", ""},
		{"a chapter named like matter", "第1章 甲|引子|¶|第2章 乙|¶", "第1章 甲|第2章 乙", ""},
		{"English matter", "PREFACE||§||Prologue||§||Chapter 1||§§§||Chapter 2||§§§||EPILOGUE||§||Notes||§", "[PREFACE]|(Prologue)|Chapter 1|Chapter 2|(EPILOGUE)|[Notes]", "much-left-out"},
		{"an untitled opening stays in", "¶|第一章 甲|¶|第二章 乙|¶", "(…)|第一章 甲|第二章 乙", ""},
		{"a lost first heading", "他来了。|第二章 甲|¶|第三章 乙|¶", "(…)|第二章 甲|第三章 乙", ""},
		{"Markdown", "# 渡口记||## 等船||¶||### 小记||¶||## 看冰||¶", "[渡口记]|等船|看冰", ""},
		{"Markdown with numbers", "# Chapter 1|§|# Chapter 2|§", "Chapter 1|Chapter 2", ""},
		{"stories under bare titles", "渡口|¶|春水|一|¶|二|¶|归人|¶|母亲|¶", "渡口|春水|归人|母亲", "bare-titles"},
		{"English stories", "THE QUAY||§§||A Late Ferry||§§||HOME AGAIN.||§§", "THE QUAY|A Late Ferry|HOME AGAIN.", "bare-titles"},
	} {
		t.Run(c.name, func(t *testing.T) {
			book := readText(t, story(c.text))
			check(t, "outline", outlineOf(book), c.want)
			check(t, "warnings", kindsOf(book.Warnings), c.warnings)
		})
	}
}

func TestVolumesBecomeGroups(t *testing.T) {
	for text, want := range map[string]string{
		"第一卷 春|第一章 甲|¶|第二章 乙|¶|第二卷 秋|第一章 丙|¶|第二章 丁|¶":                                                  "第一卷 春|第一卷 春|第二卷 秋|第二卷 秋",
		"第一卷 春 第一章 甲|¶|第一卷 春 第二章 乙|¶|第二卷 秋 第一章 丙|¶":                                                    "第一卷 春|第一卷 春|第二卷 秋",
		"上卷|第一回 甲|¶|下卷|第二回 乙|¶":                                                                        "上卷|下卷",
		"第一卷|第一章 甲|第二章 乙|第二卷|第一章 丙|第一卷|第一章 甲|¶|第二章 乙|¶|第二卷|第一章 丙|¶":                                    "第一卷|第一卷|第二卷",
		"Part One||1||§||2||§||3||§||Part Two||1||§||2||§":                                             "Part One|Part One|Part One|Part Two|Part Two",
		"BOOK I||CHAPTER I||§||CHAPTER II||§||BOOK II||CHAPTER I||§":                                   "BOOK I|BOOK I|BOOK II",
		"BOOK I||CHAPTER I||§||BOOK II||CHAPTER I||§":                                                  "BOOK I|BOOK II",
		"Book I, Chapter 1|§|Book I, Chapter 2|§|Book II, Chapter 1|§":                                 "Book I|Book I|Book II",
		"# Spring|## The Quay|§|## The River|§|# Autumn|## Home|§":                                     "Spring|Spring|Autumn",
		"VOLUME I|BOOK I|CHAPTER I|§|CHAPTER II|§|BOOK II|CHAPTER I|§|VOLUME II|BOOK III|CHAPTER I|§|": "VOLUME I BOOK I|VOLUME I BOOK I|BOOK II|VOLUME II BOOK III",
	} {
		book := readText(t, story(text))
		var volumes []string
		for _, s := range book.Chapters() {
			volumes = append(volumes, s.Groups[VolumeGroup])
		}
		check(t, text, strings.Join(volumes, "|"), want)
		check(t, text+" warnings", kindsOf(book.Warnings), "")
	}
}

func TestAGapNamesTheMissingChapters(t *testing.T) {
	book := readText(t, story("第一回 甲|¶|第二回 乙|¶|第五回 丙|¶"))
	check(t, "warnings", book.Warnings, []Warning{{Kind: NumberGap, Section: 2, Name: "第五回 丙", Number: 3, Count: 2}})
}

func TestExampleHeading(t *testing.T) {
	for _, c := range []struct{ text, example, want string }{
		{"第一章 甲|第一节 子|¶|第二节 丑|¶", "第二节 丑", "[…]|第一节 子|第二节 丑"},
		{"其一 渡口|¶|其二 春水|¶|其实不然|¶", "其一 渡口", "其一 渡口|其二 春水"},
		{"Day 1|§|Day 2|§|Daylight|§", "Day 2", "Day 1|Day 2"},
		{"◆ 渡口|¶|◆ 春水，又是春水|¶", "◆ 渡口", "◆ 渡口|◆ 春水，又是春水"},
		{"渡口|他来了。|　　不是标题|他走了。|春水|他来了。", "渡口", "渡口|春水"},
	} {
		check(t, c.example, outlineOf(mustRead(t, "book.txt", []byte(story(c.text)), Options{Heading: c.example})), c.want)
	}
	_, err := Read(t.Context(), "book.txt", []byte(story("¶")), Options{Heading: "第一回"})
	_ = checkProblem(t, err, NoSuchHeading)
}

func TestABookWithNoHeadingsIsCutEvenly(t *testing.T) {
	for name, text := range map[string]string{
		"paragraphs": story(strings.Repeat("¶|", 60)),
		"one line":   story(strings.Repeat("¶", 60)),
		"no stops":   strings.Repeat("春水", 14_000),
	} {
		book := readText(t, text)
		check(t, name, book.Warnings, []Warning{{Kind: NoHeadings, Section: WholeFile, Count: 4}})
		for _, s := range book.Sections {
			check(t, name+": a quarter", s.Kind == Part && s.Characters*5 > book.Characters && s.Characters*3 < book.Characters, true)
			check(t, name+": ends a sentence", strings.HasSuffix(strings.TrimSpace(book.Text[s.Start:s.End]), "。"), name != "no stops")
		}
	}
}

package document

import (
	"fmt"
	"strconv"
	"strings"
)

// A list has nine levels (ECMA-376 §17.9).
const listLevels = 9

type listLevel struct {
	Index   int    `xml:"ilvl,attr"`
	Start   value  `xml:"start"`
	Format  value  `xml:"numFmt"`
	Text    value  `xml:"lvlText"`
	Style   value  `xml:"pStyle"`
	Restart value  `xml:"lvlRestart"`
	Arabic  *value `xml:"isLgl"`
}

type abstractList struct {
	ID     string      `xml:"abstractNumId,attr"`
	Levels []listLevel `xml:"lvl"`
	// A list may only refer to the list style that another defines.
	Defines value `xml:"styleLink"`
	Refers  value `xml:"numStyleLink"`
}

type listInstance struct {
	ID        string `xml:"numId,attr"`
	Abstract  value  `xml:"abstractNumId"`
	Overrides []struct {
		Index int        `xml:"ilvl,attr"`
		Start value      `xml:"startOverride"`
		Level *listLevel `xml:"lvl"`
	} `xml:"lvlOverride"`
}

// list is an instance with its levels worked out.
type list struct {
	levels [listLevels]listLevel
	// restarts marks the levels that start again where the instance first uses them.
	restarts [listLevels]bool
	// counts, of the items so far, are shared by the instances of one abstract list.
	counts *[listLevels]count
}

type count struct {
	number  int
	started bool
}

// numbering gives paragraphs the numbers that Word shows but does not store.
type numbering struct{ lists map[string]*list }

func readNumbering(p parts) *numbering {
	var file struct {
		Abstracts []abstractList `xml:"abstractNum"`
		Instances []listInstance `xml:"num"`
	}
	_ = p.unmarshal("word/numbering.xml", &file) // Many files have none.
	shapes, byStyle := map[string]list{}, map[string]list{}
	for _, abstract := range file.Abstracts {
		shape := list{counts: new([listLevels]count)}
		for _, level := range abstract.Levels {
			if isListLevel(level.Index) {
				shape.levels[level.Index] = level
			}
		}
		shapes[abstract.ID], byStyle[abstract.Defines.Value] = shape, shape
	}
	for _, abstract := range file.Abstracts {
		if abstract.Refers.Value != "" {
			shapes[abstract.ID] = byStyle[abstract.Refers.Value]
		}
	}
	n := &numbering{map[string]*list{}}
	for _, instance := range file.Instances {
		if l := shapes[instance.Abstract.Value]; l.counts != nil {
			l.override(instance)
			n.lists[instance.ID] = &l
		}
	}
	return n
}

func isListLevel(index int) bool { return 0 <= index && index < listLevels }

func (l *list) override(instance listInstance) {
	for _, override := range instance.Overrides {
		if !isListLevel(override.Index) {
			continue
		}
		if override.Level != nil {
			l.levels[override.Index] = *override.Level
		}
		if override.Start.Value != "" {
			l.levels[override.Index].Start, l.restarts[override.Index] = override.Start, true
		}
	}
}

// next counts a paragraph, and returns its label, such as 第三章. A bullet has none.
func (n *numbering) next(paragraph paragraphProperties) string {
	l := n.lists[paragraph.List.Value]
	if l == nil {
		return ""
	}
	depth := l.depthOf(paragraph)
	if !isListLevel(depth) {
		return ""
	}
	if l.restarts[depth] {
		l.counts[depth].started, l.restarts[depth] = false, false
	}
	number := l.number(depth)
	if l.counts[depth].started {
		number++
	}
	l.counts[depth] = count{number, true}
	for deeper := depth + 1; deeper < listLevels; deeper++ {
		after, err := strconv.Atoi(l.levels[deeper].Restart.Value)
		if err != nil || depth < after {
			l.counts[deeper].started = false
		}
	}
	return l.label(depth)
}

// depthOf takes a paragraph's own level, or the one that is tied to its style.
func (l *list) depthOf(paragraph paragraphProperties) int {
	depth, err := strconv.Atoi(paragraph.ListLevel.Value)
	if err == nil || paragraph.Style.Value == "" {
		return depth
	}
	for depth, level := range l.levels {
		if level.Style == paragraph.Style {
			return depth
		}
	}
	return 0
}

func (l *list) number(depth int) int {
	if l.counts[depth].started {
		return l.counts[depth].number
	}
	start, _ := strconv.Atoi(l.levels[depth].Start.Value)
	return start
}

func (l *list) label(depth int) string {
	const longestLabel = 100
	level := l.levels[depth]
	label := level.Text.Value
	if level.Format.Value == "bullet" || len(label) > longestLabel {
		return ""
	}
	for above := range depth + 1 {
		format := l.levels[above].Format.Value
		if level.Arabic.isOn() {
			format = "decimal"
		}
		label = strings.ReplaceAll(label, "%"+strconv.Itoa(above+1), spell(l.number(above), format))
	}
	return strings.TrimSpace(label)
}

// spell writes a number in one of Word's formats. Those of other languages come out in figures.
func spell(number int, format string) string {
	if format == "none" {
		return ""
	}
	if number < 1 || number > 3999 {
		return strconv.Itoa(number)
	}
	switch format {
	case "decimalZero":
		return fmt.Sprintf("%02d", number)
	case "upperRoman":
		return roman(number)
	case "lowerRoman":
		return strings.ToLower(roman(number))
	case "upperLetter":
		return strings.Repeat(string(rune('A'+(number-1)%26)), (number+25)/26)
	case "lowerLetter":
		return strings.ToLower(spell(number, "upperLetter"))
	case "chineseCounting", "chineseCountingThousand", "chineseLegalSimplified", "japaneseCounting", "ideographDigital",
		"taiwaneseCounting", "taiwaneseCountingThousand", "taiwaneseDigital", "ideographLegalTraditional":
		return inChinese(number)
	}
	return strconv.Itoa(number)
}

func roman(number int) string {
	values := []int{1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1}
	var text strings.Builder
	for i, letters := range strings.Fields("M CM D CD C XC L XL X IX V IV I") {
		text.WriteString(strings.Repeat(letters, number/values[i]))
		number %= values[i]
	}
	return text.String()
}

func inChinese(number int) string {
	digits, units := strings.Split("零一二三四五六七八九", ""), []string{"千", "百", "十", ""}
	text, zero := "", ""
	for i, figure := range fmt.Sprintf("%04d", number) {
		if figure != '0' {
			text, zero = text+zero+digits[figure-'0']+units[i], ""
		} else if text != "" {
			zero = digits[0]
		}
	}
	if rest, ok := strings.CutPrefix(text, "一十"); ok {
		return "十" + rest
	}
	return text
}

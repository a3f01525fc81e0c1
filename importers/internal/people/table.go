package people

import (
	"regexp"
	"slices"
	"strings"

	"github.com/wenmai/wenmai/importers/internal/grid"
	"github.com/wenmai/wenmai/importers/internal/prose"
)

const (
	// deepestHeader is how many rows may stand above the header.
	deepestHeader = 10
	// MostNames is about as many as one person has.
	MostNames = 8
)

// What headers say, as prose.Letters spells them.
var (
	nameHeader  = regexp.MustCompile(`^(?:(?:full|main|real|proper|standard|canonical|character|person)?s?names?|characters?|persons?|people|who|(?:人物|角色|[标標][准準]|[规規]范|主要|正式)?(?:姓名|名字|名[称稱]?)|人物|角色|[人本正全主]名)$`)
	aliasHeader = regexp.MustCompile(`^(?:alias(?:es)?|aka|also(?:called|knownas)|(?:other|nick|pet|alternat(?:e|ive))names?|variants?|titles?|epithets?|` +
		`(?:人物|角色|其[他它]|常用)?(?:[别別又小乳化异異]名|[别別又昵暱简簡尊代][称稱]|[称稱][呼谓謂号號]|[绰綽外别別][号號]|表?字|[号號]|名[字称稱])+|同[义義][词詞])[\d一二三四五六七八九十]*$`)
	detailHeader = regexp.MustCompile(`^(?:sex|gender|age|role|family|relations?(?:hips?)?|mentions|status|books?|性[别別]|年[龄齡]|身[份分]|[关關][系係]|家族|[阵陣][营營]|[势勢]力|[简簡]介|介[绍紹]|[结結]局|出[场場现現].*)$`)
	caption      = regexp.MustCompile(`(?i)人物|角色|[别別]名表|名[单單]|一[览覽]|[导匯]出|\b(?:list|table|characters|cast|people|aliases|export(?:ed)?|report|generated|created)\b|^(?:#|//)`)
	total        = regexp.MustCompile(`(?i)^(?:[合总總小][计計]|共\s*\d+|(?:grand |sub)?total\b)`)
)

func isNameHeader(cell string) bool { return nameHeader.MatchString(prose.Letters(cell)) }

func isAliasHeader(cell string) bool {
	return aliasHeader.MatchString(prose.Letters(cell)) && !isNameHeader(cell)
}

func isDetailHeader(cell string) bool {
	return detailHeader.MatchString(prose.Letters(cell)) || grid.RoleOf(cell) >= grid.Titles
}

func isHeader(row []string) bool {
	return slices.ContainsFunc(row, isNameHeader) || slices.ContainsFunc(row, isAliasHeader) && !slices.ContainsFunc(grid.Filled(row), func(cell string) bool {
		return !isAliasHeader(cell) && !isDetailHeader(cell)
	})
}

// HasAliasHeader reports whether a layout's header names a column of aliases beside one of people.
func HasAliasHeader(l *grid.Layout) bool {
	return slices.ContainsFunc(l.Header, isNameHeader) && slices.ContainsFunc(l.Header, func(cell string) bool {
		return isAliasHeader(cell) && grid.RoleOf(cell) != grid.Titles
	})
}

// FromText lays out a text file as a table. Rows of names are of any length, so a header shows the separator best.
func FromText(text string, maxCells int) (grid.Sheet, error) {
	separator, text := grid.Separator(text)
	for line := range strings.Lines(text[:min(len(text), 2000)]) {
		for _, candidate := range []string{"\t", ",", ";", "|", "，", "、", "：", "　", " "} {
			cells := strings.Split(strings.TrimSpace(line), candidate)
			if len(cells) < 2 || !slices.ContainsFunc(cells, isNameHeader) || !slices.ContainsFunc(cells, isAliasHeader) && !slices.ContainsFunc(cells, isDetailHeader) {
				continue
			}
			if candidate == " " || candidate == "　" {
				return splitAtBlanks(text, maxCells)
			}
			return grid.Delimited(text, candidate, maxCells)
		}
	}
	return grid.Delimited(text, separator, maxCells)
}

var (
	blanks     = regexp.MustCompile(`[ 　]+`)
	wideBlanks = regexp.MustCompile(`  +`)
)

func splitAtBlanks(text string, maxCells int) (grid.Sheet, error) {
	if strings.ContainsFunc(text, prose.IsHan) {
		return grid.Delimited(blanks.ReplaceAllString(text, "\t"), "\t", maxCells)
	}
	return grid.Delimited(wideBlanks.ReplaceAllString(text, "\t"), "\t", maxCells)
}

// Lay parts a sheet into titles, a header if it has a known one, and a body with no comments or totals.
// grid.Lay would take a row such as 贾宝玉：宝玉 for a caption.
func Lay(sheet grid.Sheet, mayHaveHeader bool) *grid.Layout {
	l := &grid.Layout{Sheet: sheet}
	for i, row := range sheet.Rows {
		cells := grid.Filled(row)
		if len(cells) > 0 && !total.MatchString(cells[0]) && !strings.HasPrefix(cells[0], "//") && (len(cells) > 1 || cells[0][0] != '#') {
			l.Body, l.Lines = append(l.Body, row), append(l.Lines, i)
		}
	}
	top, header := 0, -1
	for i, row := range l.Body[:min(len(l.Body), deepestHeader)] {
		if mayHaveHeader && isHeader(row) && (header < 0 || len(grid.Filled(row)) > len(grid.Filled(l.Body[header]))) {
			header = i
		}
		cells := grid.Filled(row)
		if top == i && len(cells) == 1 && caption.MatchString(cells[0]) {
			top++
		}
	}
	if header >= 0 {
		top = header
	}
	l.Titles, l.Body, l.Lines = l.Body[:top], l.Body[top:], l.Lines[top:]
	if header >= 0 {
		l.TakeHeader()
	}
	return l
}

// Columns returns the columns of names, that of the people's own first, and those that were passed over but might be meant.
func Columns(l *grid.Layout) (chosen, doubtful []grid.Column) {
	all := l.Columns(0)
	own := slices.IndexFunc(all, func(c grid.Column) bool { return isNameHeader(c.Header) })
	if own < 0 {
		own = slices.IndexFunc(all, func(c grid.Column) bool { return !c.IsNumeric() && !isDetailHeader(c.Header) })
	}
	if own < 0 {
		return nil, nil
	}
	chosen = append(chosen, all[own])
	for i, c := range all {
		switch {
		case i == own || c.IsNumeric():
		case isNameHeader(c.Header) || isAliasHeader(c.Header):
			chosen = append(chosen, c)
		case isDetailHeader(c.Header):
		case c.Header == "" && holdsNames(c) && (l.Header == nil || i > 0 && all[i-1].Index == chosen[len(chosen)-1].Index):
			chosen = append(chosen, c)
		default:
			doubtful = append(doubtful, c)
		}
	}
	return chosen, doubtful
}

// holdsNames tells names from remarks, and from facts such as a sex, which many share.
func holdsNames(c grid.Column) bool {
	cells := slices.DeleteFunc(slices.Clone(c.Cells), func(cell string) bool { return len(Names(cell)) == 0 })
	distinct := slices.Compact(slices.Sorted(slices.Values(cells)))
	isFact := func(cell string) bool {
		return slices.Contains([]string{"男", "女", "m", "f", "male", "female"}, strings.ToLower(cell))
	}
	isRemark := func(cell string) bool { return slices.ContainsFunc(Names(cell), IsTooLong) }
	return (len(cells) < 4 || len(distinct)*2 > len(cells)) && c.Share(isFact) < 0.5 && c.Share(isRemark) < 0.3
}

// IsTooLong reports whether a piece of a cell is a remark and not a name.
func IsTooLong(name string) bool {
	if strings.ContainsFunc(name, prose.IsHan) && !strings.ContainsAny(name, "·•・‧(") {
		return prose.Width(name) > 20 || strings.ContainsAny(name, "。｡!?")
	}
	return len(strings.Fields(name)) > 7 || len(name) > 100
}

// Rows returns the names of each row. One with nothing in the first column goes on from the row above, as under a merged cell.
func Rows(l *grid.Layout, chosen []grid.Column) (rows [][]string) {
	for _, row := range l.Body {
		var names []string
		for i, c := range chosen {
			names = append(names, Names(grid.Cell(row, c.Index))...)
			if i == 0 && len(names) == 0 && len(rows) > 0 {
				names = append(names, rows[len(rows)-1][0])
			}
		}
		if len(names) > 0 && !slices.Equal(row, l.Header) {
			rows = append(rows, names)
		}
	}
	if len(rows) == 1 && len(rows[0]) > MostNames && l.Header == nil {
		return slices.Collect(slices.Chunk(rows[0], 1)) // A whole cast, typed along one line.
	}
	return rows
}

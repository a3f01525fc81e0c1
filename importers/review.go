package importers

import "slices"

// A chapter is suspect at longChapterFactor times the median length, unless it
// is under shortestSuspect characters: a ballad may be ten times a quatrain.
const longChapterFactor, shortestSuspect = 10, 3000

// MuchLeftOutPercent is the share of a book that may be left out with no warning.
const MuchLeftOutPercent = 3

// reviewed returns the warnings of a book that was made from an earlier one:
// those about the file carry over, and those about chapters are found afresh.
func (b *Book) reviewed(earlier *Book) []Warning {
	var warnings []Warning
	for _, w := range earlier.Warnings {
		switch w.Kind {
		case NumberGap, OddNumber, OutOfOrder, LongChapter, MuchLeftOut, SeveralWorks:
			continue
		case NoHeadings:
			if w.Count = len(b.Sections); len(b.Chapters()) > 0 {
				continue
			}
		}
		if w.Section != WholeFile {
			w.Section = b.sectionAt(earlier.Sections[w.Section].Start)
			leftOut := b.Sections[w.Section].LeftOut
			if w.Kind == RepeatedChapter && !leftOut || w.Kind == LongMatter && leftOut {
				continue
			}
		}
		warnings = append(warnings, w)
	}
	// What concerns the whole book comes before the many doubts about single sections.
	single := slices.IndexFunc(warnings, func(w Warning) bool { return w.Section != WholeFile })
	if single < 0 {
		single = len(warnings)
	}
	return slices.Concat(warnings[:single], b.leftOutWarnings(), b.workWarnings(), warnings[single:], b.numberWarnings(), b.lengthWarnings())
}

func (b *Book) leftOutWarnings() []Warning {
	count := b.LeftOut()
	if count*100 <= b.Characters*MuchLeftOutPercent {
		return nil
	}
	largest := slices.IndexFunc(b.Sections, func(s Section) bool { return s.LeftOut })
	for i, s := range b.Sections {
		if s.LeftOut && s.Characters > b.Sections[largest].Characters {
			largest = i
		}
	}
	thousandths := (count*1000 + b.Characters/2) / max(b.Characters, 1)
	return []Warning{{Kind: MuchLeftOut, Section: largest, Name: b.Sections[largest].Title, Count: count, Number: thousandths}}
}

func (b *Book) workWarnings() []Warning {
	works := b.stretches(WorkGroup)
	if len(works) < 2 {
		return nil
	}
	warning := Warning{Kind: SeveralWorks, Section: works[1].from, Count: len(works)}
	for _, work := range works {
		warning.Others = append(warning.Others, work.title)
	}
	return []Warning{warning}
}

func (b *Book) sectionAt(offset int) int {
	i, _ := slices.BinarySearchFunc(b.Sections, offset+1, func(s Section, end int) int { return s.End - end })
	return min(i, len(b.Sections)-1)
}

// numberedPlace is a chapter with a number. Its position counts those that the
// user has split off too, which have none, and fill a gap.
type numberedPlace struct{ section, number, position int }

func (b *Book) numberedPlaces() []numberedPlace {
	var numbered []numberedPlace
	position := 0
	for i, s := range b.Sections {
		if s.Kind == Chapter {
			if position++; s.Number > 0 {
				numbered = append(numbered, numberedPlace{i, s.Number, position})
			}
		}
	}
	return numbered
}

// putInOrder moves each number that comes a little late to the gap that it
// fills, and warns of it.
func (b *Book) putInOrder(numbered []numberedPlace) []Warning {
	const reach = 10
	var warnings []Warning
	for i, late := range numbered {
		gap := i
		for gap > max(i-reach, 0) && numbered[gap-1].number > late.number {
			gap--
		}
		if gap == i || gap == 0 || numbered[gap-1].number != late.number-1 || late.number == 1 {
			continue
		}
		warnings = append(warnings, Warning{Kind: OutOfOrder, Section: late.section, Name: b.Sections[late.section].Title, Number: late.number})
		for j := i; j > gap; j-- {
			numbered[j].number = numbered[j-1].number
		}
		numbered[gap].number = late.number
	}
	return warnings
}

func (b *Book) numberWarnings() []Warning {
	numbered := b.numberedPlaces()
	warnings := b.putInOrder(numbered)
	for i := 1; i < len(numbered); i++ {
		before, here := numbered[i-1], numbered[i]
		expected := before.number + here.position - before.position
		warning := Warning{Section: here.section, Name: b.Sections[here.section].Title, Number: expected}
		misprinted := i+1 < len(numbered) && numbered[i+1].number == expected+1 && here.number != expected
		switch {
		case here.number == 1 || before.number < here.number && here.number <= expected:
			continue
		case misprinted:
			warning.Kind, numbered[i].number = OddNumber, expected
		case here.number < expected:
			warning.Kind = OddNumber
		default:
			warning.Kind, warning.Count = NumberGap, here.number-expected
		}
		warnings = append(warnings, warning)
	}
	return warnings
}

func (b *Book) lengthWarnings() []Warning {
	var lengths []int
	for _, s := range b.Chapters() {
		lengths = append(lengths, s.Characters)
	}
	if len(lengths) < 3 {
		return nil
	}
	slices.Sort(lengths)
	usual := max(1, lengths[len(lengths)/2])
	var warnings []Warning
	for i, s := range b.Sections {
		// In a collection, some pieces are long by nature.
		isPiece := s.Kind == Chapter && s.Number == 0 && s.Characters*10 < b.Characters
		if !s.LeftOut && !isPiece && s.Characters >= max(longChapterFactor*usual, shortestSuspect) {
			warnings = append(warnings, Warning{Kind: LongChapter, Section: i, Name: s.Title, Count: s.Characters / usual})
		}
	}
	return warnings
}

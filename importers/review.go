package importers

import "slices"

// longChapterFactor is how many times the median length makes a chapter suspect.
const longChapterFactor = 10

// reviewed returns the warnings of a book that was made from an earlier one:
// those about the file carry over, and those about chapters are found afresh.
func (b *Book) reviewed(earlier *Book) []Warning {
	var warnings []Warning
	for _, w := range earlier.Warnings {
		switch w.Kind {
		case NumberGap, OddNumber, LongChapter:
			continue
		case NoHeadings:
			if w.Count = len(b.Sections); len(b.Chapters()) > 0 {
				continue
			}
		}
		if w.Section != WholeFile {
			w.Section = b.sectionAt(earlier.Sections[w.Section].Start)
			if w.Kind == RepeatedChapter && !b.Sections[w.Section].LeftOut {
				continue
			}
		}
		warnings = append(warnings, w)
	}
	return slices.Concat(warnings, b.numberWarnings(), b.lengthWarnings())
}

func (b *Book) sectionAt(offset int) int {
	i, _ := slices.BinarySearchFunc(b.Sections, offset+1, func(s Section, end int) int { return s.End - end })
	return min(i, len(b.Sections)-1)
}

func (b *Book) numberWarnings() []Warning {
	// Chapters that the user has split off have no number, and fill a gap.
	type place struct{ section, number, position int }
	var numbered []place
	position := 0
	for i, s := range b.Sections {
		if s.Kind == Chapter {
			if position++; s.Number > 0 {
				numbered = append(numbered, place{i, s.Number, position})
			}
		}
	}
	var warnings []Warning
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
		if !s.LeftOut && s.Characters >= longChapterFactor*usual {
			warnings = append(warnings, Warning{Kind: LongChapter, Section: i, Name: s.Title, Count: s.Characters / usual})
		}
	}
	return warnings
}

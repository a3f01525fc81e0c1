package importers

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"
)

// ErrBadEdit is returned for an edit at a place where the book allows none.
var ErrBadEdit = errors.New("the book cannot be edited at that place")

// maxHeadingRunes is the longest line that becomes a new section's heading.
const maxHeadingRunes = 40

// Split starts a new section at a byte offset of Text, which lies inside a
// section's content. A short line that starts there becomes its heading.
func (b *Book) Split(offset int) (*Book, error) {
	i := slices.IndexFunc(b.Sections, func(s Section) bool { return s.Start < offset && s.Body <= offset && offset < s.End })
	if i < 0 || !utf8.RuneStart(b.Text[offset]) || strings.TrimSpace(b.Text[offset:b.Sections[i].End]) == "" {
		return nil, ErrBadEdit
	}
	first, second := b.Sections[i], b.Sections[i]
	first.End = offset
	second.Start, second.Body, second.Number = offset, offset, 0
	second.Title = openingWords(b.Text[offset:second.End])
	line, rest, _ := strings.Cut(b.Text[offset:second.End], "\n")
	if b.Text[offset-1] == '\n' && rest != "" && utf8.RuneCountInString(line) <= maxHeadingRunes && !endsSentence(line) {
		second.Kind, second.Title, second.Body = Chapter, line, offset+len(line)+1
	}
	return b.WithSections(slices.Replace(slices.Clone(b.Sections), i, i+1, first, second))
}

func endsSentence(line string) bool {
	last, _ := utf8.DecodeLastRuneInString(line)
	return strings.ContainsRune("。，：；”」\",:;", last)
}

// Join adds a section to the end of the one before it.
func (b *Book) Join(section int) (*Book, error) {
	if section < 1 || section >= len(b.Sections) {
		return nil, ErrBadEdit
	}
	sections := slices.Delete(slices.Clone(b.Sections), section, section+1)
	joined := &sections[section-1]
	joined.End = b.Sections[section].End
	// Joining never hides text that was being analysed.
	joined.LeftOut = joined.LeftOut && b.Sections[section].LeftOut
	return b.WithSections(sections)
}

// Rename gives a section a new title. The text stays as it is.
func (b *Book) Rename(section int, title string) (*Book, error) {
	if title = strings.Join(strings.Fields(title), " "); title == "" {
		return nil, ErrBadEdit
	}
	return b.change(section, section, func(s *Section) { s.Title = title })
}

// LeaveOut keeps a section out of the analysis, or brings it in.
func (b *Book) LeaveOut(section int, out bool) (*Book, error) {
	return b.change(section, section, func(s *Section) { s.LeftOut = out })
}

// Tag sets a group, such as "author", on the sections from first to last, both
// included. An empty value removes it.
func (b *Book) Tag(first, last int, group, value string) (*Book, error) {
	if group, value = strings.TrimSpace(group), strings.TrimSpace(value); group == "" {
		return nil, ErrBadEdit
	}
	return b.change(first, last, func(s *Section) {
		groups := map[string]string{}
		maps.Copy(groups, s.Groups)
		if groups[group] = value; value == "" {
			delete(groups, group)
		}
		if s.Groups = groups; len(groups) == 0 {
			s.Groups = nil
		}
	})
}

func (b *Book) change(first, last int, apply func(*Section)) (*Book, error) {
	if first < 0 || last < first || last >= len(b.Sections) {
		return nil, ErrBadEdit
	}
	edited := *b
	edited.Sections = slices.Clone(b.Sections)
	for i := first; i <= last; i++ {
		apply(&edited.Sections[i])
	}
	edited.Warnings = edited.reviewed(b)
	return &edited, nil
}

// WithSections returns the book cut into the given sections, which must cover
// its text in order. It puts back the edits that a project has stored.
func (b *Book) WithSections(sections []Section) (*Book, error) {
	edited := *b
	edited.Sections = slices.Clone(sections)
	end := 0
	for i, s := range sections {
		if s.Start != end || s.Body < s.Start || s.End < s.Body || s.End == s.Start || s.End > len(b.Text) ||
			!utf8.RuneStart(b.Text[s.Start]) || s.Body < len(b.Text) && !utf8.RuneStart(b.Text[s.Body]) {
			return nil, ErrBadEdit
		}
		edited.Sections[i].Characters = Characters(b.Text[s.Start:s.End])
		end = s.End
	}
	if end != len(b.Text) {
		return nil, ErrBadEdit
	}
	edited.Warnings = edited.reviewed(b)
	return &edited, nil
}

// openingWords names a section that has no heading.
func openingWords(text string) string {
	const width = 32 // A Chinese character counts twice.
	text = strings.TrimSpace(text)
	used := 0
	for i, r := range text {
		if r == '\n' {
			return text[:i]
		}
		if used++; r >= 0x2E80 {
			used++
		}
		if used > width {
			if space := strings.LastIndexByte(text[:i], ' '); r < 0x2E80 && space > i/2 {
				i = space
			}
			return text[:i] + "…"
		}
	}
	return text
}

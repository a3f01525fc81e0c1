package importers

import (
	"maps"
	"strings"

	"github.com/wenmai/wenmai/importers/internal/aside"
	"github.com/wenmai/wenmai/importers/internal/chapters"
	"github.com/wenmai/wenmai/importers/internal/prose"
)

// place is a byte of a line.
type place struct{ line, at int }

// assembler writes lines out as paragraphs, up to one place after another.
type assembler struct {
	lines []prose.Line
	wrap  *prose.Wrap
	text  []byte
	done  place
	// pieces are the set-aside ones that have no offset yet.
	pieces   []aside.Piece
	setAside []Aside
}

// assemble sets the book's text, sections and set-aside pieces.
func (b *Book) assemble(lines []prose.Line, wrap *prose.Wrap, marks []chapters.Mark, pieces []aside.Piece) {
	a := assembler{lines: lines, wrap: wrap, pieces: pieces, text: make([]byte, 0, sizeOf(lines)+2*len(marks))}
	end := place{len(lines), 0}
	for i, mark := range marks {
		section := Section{Kind: Matter, Title: mark.Title, Start: len(a.text), Number: mark.Number, LeftOut: mark.LeftOut}
		if mark.Chapter {
			section.Kind = Chapter
		}
		section.Groups = groupsOf(mark)
		a.writeUpTo(place{mark.LastLine, mark.To}, false)
		section.Body = len(a.text)
		next := end
		if i+1 < len(marks) {
			next = place{marks[i+1].Line, marks[i+1].From}
		}
		a.writeUpTo(next, true)
		if section.End = len(a.text); section.End == section.Start {
			continue
		}
		if section.Title == "" {
			section.Title = openingWords(string(a.text[section.Start:min(section.End, section.Start+200)]))
		}
		if mark.Repeated {
			b.Warnings = append(b.Warnings, Warning{Kind: RepeatedChapter, Section: len(b.Sections), Name: section.Title})
		}
		if mark.Spared {
			b.Warnings = append(b.Warnings, Warning{Kind: LongMatter, Section: len(b.Sections), Name: section.Title})
		}
		b.Sections = append(b.Sections, section)
	}
	a.writeUpTo(end, true)
	a.placePieces(len(lines))
	b.Text, b.SetAside = string(a.text), a.setAside
}

func groupsOf(mark chapters.Mark) map[string]string {
	if mark.Volume == "" && mark.Work == "" {
		return nil
	}
	groups := map[string]string{VolumeGroup: mark.Volume, WorkGroup: mark.Work}
	maps.DeleteFunc(groups, func(_, value string) bool { return value == "" })
	return groups
}

func (a *assembler) writeUpTo(end place, rejoin bool) {
	above := ""
	for a.done.line < end.line || a.done.line == end.line && a.done.at < end.at {
		i := a.done.line
		text := a.lines[i].Text
		if i == end.line {
			text, a.done = text[a.done.at:end.at], end
		} else {
			text, a.done = text[a.done.at:], place{i + 1, 0}
		}
		if text = strings.TrimSpace(text); text == "" {
			continue
		}
		if rejoin && above != "" && a.wrap.Continues(i) {
			cut, between := a.wrap.Seam(above, text)
			a.text = append(a.text[:len(a.text)-1-cut], between...)
		}
		a.placePieces(i)
		a.text, above = append(append(a.text, text...), '\n'), text
	}
}

func (a *assembler) placePieces(line int) {
	for ; len(a.pieces) > 0 && a.pieces[0].Place <= line; a.pieces = a.pieces[1:] {
		a.setAside = append(a.setAside, asideAt(a.pieces[0], len(a.text)))
	}
}

func asideAt(p aside.Piece, offset int) Aside {
	return Aside{p.ID, AsideReason(p.Reason), p.Text, offset, p.Restored}
}

package importers

import (
	"context"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/wenmai/wenmai/importers/internal/decode"
	"github.com/wenmai/wenmai/importers/internal/numeral"
)

var plainHeading = regexp.MustCompile(`^(?:第(.{1,7}?)[回章](?:[\s　，].{0,40})?|(?i:chapter) (\d+).{0,60})$`)

// Read makes a book from a file's bytes. The path only names it.
func Read(ctx context.Context, path string, data []byte, options Options) (*Book, error) {
	decoded, err := decode.Text(ctx, data, options.Encoding)
	if err != nil {
		return nil, &Error{Path: path, Problem: UndetectedCoding, Cause: err}
	}
	book := &Book{Path: path, Title: strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), Format: Text, Encoding: decoded.Encoding}
	var text strings.Builder
	var sections []Section
	for line := range strings.Lines(decode.Visible(decoded.Text)) {
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		at := text.Len()
		if m := plainHeading.FindStringSubmatch(line); m != nil && !options.Verbatim {
			number, _ := numeral.Parse(m[1] + m[2])
			sections = append(sections, Section{Kind: Chapter, Title: line, Number: number, Start: at, Body: at + len(line) + 1})
		} else if sections == nil {
			sections = []Section{{Kind: Part, Title: openingWords(line)}}
		}
		text.WriteString(line + "\n")
		sections[len(sections)-1].End = text.Len()
	}
	if book.Text = text.String(); book.Text == "" {
		return nil, &Error{Path: path, Problem: Empty}
	}
	book.Characters = Characters(book.Text)
	return book.WithSections(sections)
}

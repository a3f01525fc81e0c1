package explain

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/importers"
)

// checkTold wants a message that names the file, is fully filled in and differs by language.
func checkTold(t *testing.T, tell func(locale.Locale) string, wanted string) {
	t.Helper()
	english, chinese := tell(locale.English), tell(locale.Chinese)
	for _, message := range []string{english, chinese} {
		if !strings.Contains(message, "book.bin") || !strings.Contains(message, wanted) || strings.Contains(message, "%!") || english == chinese {
			t.Errorf("got %q, want a translated message with the file's name and %q", message, wanted)
		}
	}
}

func TestEveryImportProblemIsTold(t *testing.T) {
	for problem, wanted := range map[importers.Problem]string{
		importers.NotFound: "", importers.Unreadable: "busy", importers.EmptyFolder: ".txt", importers.TooManyFiles: "209,715,200",
		importers.TooLarge: "200 MB", importers.UnpacksTooLarge: "200 MB", importers.TooManyCells: "209,715,200", importers.Empty: "",
		importers.Binary: "UTF-8", importers.Unsupported: ".xlsx", importers.Damaged: ".xls", importers.Protected: "",
		importers.UndetectedCoding: "UTF-8", importers.UnknownEncoding: "gb18030", importers.NoSuchSheet: "Other",
		importers.NoSuchColumn: "Other", importers.NoSuchHeading: "xls", importers.NoWords: "", importers.NotAList: "", importers.BadEntry: "17",
	} {
		err := fmt.Errorf("wrapped: %w", &importers.Error{Path: "texts/book.bin", Problem: problem, Name: "xls",
			Choices: []string{"Other"}, Line: 17, Limit: 200 << 20, Cause: errors.New("busy")})
		checkTold(t, func(l locale.Locale) string { return Error(l, err) }, wanted)
		if message := Error(locale.English, err); strings.Contains(message, "wrapped") {
			t.Errorf("%q has no message of its own: %s", problem, message)
		}
	}
}

func TestUnreadFormatsGetAdvice(t *testing.T) {
	for format, wanted := range map[string]string{"pdf": "OCR", "doc": ".docx", "xls": "Excel", "mobi": ".epub", "caj": "CAJViewer", "rar": "", "rtf": ".docx"} {
		err := &importers.Error{Path: "book.bin", Problem: importers.Unsupported, Name: format}
		checkTold(t, func(l locale.Locale) string { return Error(l, err) }, wanted)
	}
}

func TestEveryReadingWarningIsTold(t *testing.T) {
	for kind, wanted := range map[importers.WarningKind]string{
		importers.UnsureEncoding: "Name", importers.DamagedText: "12", importers.NoHeadings: "12", importers.BareTitles: "12",
		importers.NumberGap: "41", importers.OddNumber: "30", importers.LongChapter: "12", importers.RepeatedChapter: "Name",
		importers.AmbiguousSheet: "Other", importers.AmbiguousColumn: "Other", importers.SeveralColumns: "Other",
		importers.MaybeHeader: "Name", importers.MaybeWord: "Name",
		importers.OtherLanguage: "", importers.MissingParts: "Name", importers.StrayQuotes: "30", importers.MuchSetAside: "12",
	} {
		warning := importers.Warning{Kind: kind, Name: "Name", Others: []string{"Other"}, Number: 30, Count: 12}
		checkTold(t, func(l locale.Locale) string { return Warning(l, "texts/book.bin", warning) }, wanted)
	}
}

package cli

import (
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/htmlindex"

	"github.com/wenmai/wenmai/app/internal/testkit"
	"github.com/wenmai/wenmai/importers"
)

func TestInspectTheSample(t *testing.T) {
	novel, stopWords := sample(t)
	got := ask(t, "inspect", novel, "--stopwords", stopWords)
	file, list := got.objects("files")[0], got.objects("stopwords")[0]
	chapters := file.objects("chapters")
	if file["path"] != novel || file["encoding"] != "utf-8" || len(chapters) != 15 || len(got.objects("errors")) != 0 ||
		!strings.HasPrefix(chapters[0]["title"].(string), "第一章") || chapters[0].number("characters") < 100 {
		t.Errorf("the novel is read as %v", file)
	}
	if list["path"] != stopWords || len(items[string](list, "words")) == 0 {
		t.Errorf("the list is read as %v", list)
	}
	if text := succeed(t, "inspect", novel, "--text"); float64(importers.Characters(text)) != file.number("characters") {
		t.Errorf("--text prints %d characters, not %v", importers.Characters(text), file["characters"])
	}
	if plain := succeed(t, "inspect", novel); !strings.Contains(plain, "chapters 15") {
		t.Errorf("it prints %s", plain)
	}
}

func TestBookWithNoHeadingsHasNoChapters(t *testing.T) {
	got := ask(t, "inspect", writeFile(t, "plain.txt", "It was a dark night, and the rain fell.\n"))
	if len(got.objects("files")[0].objects("chapters")) != 0 || len(got.objects("stopwords")) != 0 {
		t.Errorf("got %v", got)
	}
}

func TestFlagsSettleHowFilesAreRead(t *testing.T) {
	table := writeFile(t, "two.csv", "first,second\nthe,and\nof,but\n")
	for want, args := range map[string][]string{
		"and but":        {"--stopwords", table, "--list-column", "second"},
		"the of":         {"--stopwords", table, "--column", "first"},
		"first the of":   {"--stopwords", table, "--list-column", "A", "--list-header", "no"},
		"我们":             {"--stopwords", writeFile(t, "gbk.txt", "\xce\xd2\xc3\xc7\r\n"), "--encoding", "gbk"},
		"你们":             {writeFile(t, "gbk.txt", "\xc4\xe3\xc3\xc7\r\n"), "--encoding", "gbk"},
		"A second text.": {writeFile(t, "texts.csv", "a,b\nA first text that is longer.,A second text.\n"), "--column", "b", "--header", "yes"},
	} {
		if got := succeed(t, append([]string{"inspect", "--text"}, args...)...); strings.Join(strings.Fields(got), " ") != want {
			t.Errorf("%q: got %q, want %q", args, got, want)
		}
	}
	if got := call(t.Context(), "inspect", "--stopwords", table); !strings.Contains(got.stderr, "--list-column") {
		t.Errorf("an ambiguous list gives no way out: %q", got.stderr)
	}
}

func TestFileNameThatIsNotUTF8(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux allows such names")
	}
	list := writeFile(t, "\xcd\xa3\xd3\xc3.txt", "the\nof\n")
	if got := ask(t, "inspect", list, "--stopwords", list); len(got.objects("errors")) > 0 {
		t.Error(got)
	}
}

// eachExpected runs a subtest for each row of a table of the shared corpus.
func eachExpected(t *testing.T, table string, check func(t *testing.T, path string, want []string)) {
	if testing.Short() {
		t.Skip("long")
	}
	corpus := testkit.Shared(t, "corpus")
	for _, line := range strings.Split(strings.TrimSpace(readFile(t, corpus, table)), "\n")[1:] {
		cells := strings.Split(strings.TrimSpace(line), "\t")
		t.Run(cells[0], func(t *testing.T) { check(t, filepath.Join(corpus, cells[0]), cells[1:]) })
	}
}

func TestEveryNovelOfTheCorpus(t *testing.T) {
	standardName := func(label string) string {
		encoding, err := htmlindex.Get(strings.TrimSuffix(label, "-bom"))
		if err != nil {
			return label
		}
		name, _ := htmlindex.Name(encoding)
		return strings.Replace(name, "gbk", "gb18030", 1)
	}
	eachExpected(t, "expected.tsv", func(t *testing.T, path string, want []string) {
		file := ask(t, "inspect", path).objects("files")[0]
		if encoding, _ := file["encoding"].(string); want[0] != "-" && standardName(encoding) != standardName(want[0]) {
			t.Errorf("the encoding is %s, want %s", encoding, want[0])
		}
		if chapters := len(file.objects("chapters")); want[1] != "-" && strconv.Itoa(chapters) != want[1] {
			t.Errorf("%d chapters, want %s", chapters, want[1])
		}
		if !strings.Contains(succeed(t, "inspect", path, "--text"), want[2]) {
			t.Errorf("the text lacks %s", want[2])
		}
	})
}

func TestEveryListOfTheCorpus(t *testing.T) {
	eachExpected(t, "stopwords/expected.tsv", func(t *testing.T, path string, want []string) {
		if filepath.Ext(path) == ".xls" {
			if got := call(t.Context(), "inspect", "--stopwords", path); got.status != failed || !strings.Contains(got.stderr, ".xlsx") {
				t.Errorf("no advice: %+v", got)
			}
			return
		}
		words := items[string](ask(t, "inspect", "--stopwords", path).objects("stopwords")[0], "words")
		if want[0] != "-" && strconv.Itoa(len(words)) != want[0] {
			t.Errorf("%d words, want %s", len(words), want[0])
		}
		if !slices.Contains(words, want[1]) || want[2] != "-" && slices.Contains(words, want[2]) {
			t.Errorf("it should have %q and lack %q", want[1], want[2])
		}
	})
}

package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wenmai/wenmai/assets"
)

// asProgram makes the test binary stand in for wenmai-cli, for tests that need a real process.
const asProgram = "WENMAI_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		os.Exit(Main(context.Background(), os.Args[1:], os.Stdout, os.Stderr))
	}
	os.Exit(m.Run())
}

type outcome struct {
	status         int
	stdout, stderr string
}

func call(ctx context.Context, args ...string) outcome {
	var stdout, stderr bytes.Buffer
	status := Main(ctx, append([]string{"--lang", "en"}, args...), &stdout, &stderr)
	return outcome{status, stdout.String(), stderr.String()}
}

// succeed returns what a command prints.
func succeed(t *testing.T, args ...string) string {
	t.Helper()
	got := call(t.Context(), args...)
	if got.status != succeeded {
		t.Fatalf("%q: status %d: %s", args, got.status, got.stderr)
	}
	return got.stdout
}

// answer is JSON as another program sees it, so that tests spell out its names.
type answer map[string]any

func parse(t *testing.T, text string) (a answer) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &a); err != nil {
		t.Fatalf("%v: %s", err, text)
	}
	return a
}

func ask(t *testing.T, args ...string) answer {
	t.Helper()
	return parse(t, succeed(t, append(args, "--json")...))
}

func (a answer) number(name string) float64 { return a[name].(float64) }

func (a answer) has(name string) bool {
	_, ok := a[name]
	return ok
}

func (a answer) objects(name string) (objects []answer) {
	for _, object := range items[map[string]any](a, name) {
		objects = append(objects, object)
	}
	return objects
}

// items panics unless the field is a list of T, which null is not.
func items[T any](a answer, name string) (values []T) {
	for _, item := range a[name].([]any) {
		values = append(values, item.(T))
	}
	return values
}

func writeFile(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func readFile(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func sample(t *testing.T) (novel, stopWords string) {
	t.Helper()
	return writeFile(t, assets.SampleNovel().Name, string(assets.SampleNovel().Data)),
		writeFile(t, "stop, words.xlsx", string(assets.SampleStopWords().Data))
}

// segmentedLines is a corpus of three themes that needs no dictionary.
func segmentedLines(t *testing.T) []string {
	t.Helper()
	themes := []string{"River boat rope harbour sail the", "doctor fever herb needle pulse the", "茶 園 leaf kettle cup the"}
	var text strings.Builder
	for line := range 36 {
		words := strings.Fields(themes[line%3] + " " + themes[line%3])
		text.WriteString(strings.Join(words[line%4:], " ") + "\n\n")
	}
	return []string{writeFile(t, "lines.txt", text.String()), "--segmented", "--split", "lines"}
}

func sameTables(t *testing.T, a, b string) {
	t.Helper()
	for _, name := range []string{"topic_word.tsv", "doc_topic.tsv"} {
		if readFile(t, a, name) != readFile(t, b, name) {
			t.Errorf("%s differs between %s and %s", name, a, b)
		}
	}
}

func TestHelpAndVersion(t *testing.T) {
	if got := succeed(t, "--version"); got != "wenmai-cli "+assets.Version+"\n" {
		t.Errorf("the version is %q", got)
	}
	if got := succeed(t, "analyze", "--help"); !strings.Contains(got, "lda-vem") {
		t.Errorf("the help lacks the methods: %s", got)
	}
	var stdout, stderr bytes.Buffer
	if status := Main(t.Context(), nil, &stdout, &stderr); status != calledWrongly || stdout.Len() > 0 || !strings.Contains(stderr.String(), "inspect") {
		t.Errorf("with no arguments: status %d, %q, %q", status, &stdout, &stderr)
	}
}

func TestWrongCalls(t *testing.T) {
	for args, want := range map[string]string{
		"transmogrify":                               "transmogrify",
		"analyze":                                    "FILE",
		"analyze a.txt --colour":                     "--colour",
		"analyze a.txt --method bert":                "lda-gibbs",
		"analyze a.txt --topics many":                "--topics",
		"analyze a.txt --topics 0":                   "--topics must be at least 1",
		"analyze a.txt --topics -3":                  "--topics must be at least 1",
		"analyze a.txt --iterations 0":               "--iterations",
		"analyze a.txt --min-docs -1":                "--min-docs",
		"analyze a.txt --passage-length 0":           "--passage-length",
		"analyze a.txt --alpha -0.1":                 "α",
		"analyze a.txt --beta NaN":                   "β",
		"analyze a.txt --weighting tfidf":            "TF-IDF",
		"analyze a.txt --out a.pdf":                  ".xlsx",
		"analyze a.txt --leave-out prose":            "verse",
		"choose a.txt --candidates 5,0":              "--candidates",
		"analyze a.txt --large tokens":               ".xlsx",
		"choose a.txt --candidates 5,5000":           "5,000",
		"choose a.txt --folds 1":                     "--folds",
		"choose a.txt --method lsa --compare-priors": "no priors",
		"inspect":                  "--stopwords",
		"export a.wenmai":          "--out",
		"compare a.wenmai --a 1-3": "--b",
		"sweep plan a.txt":         "--dir",
	} {
		got := call(t.Context(), strings.Fields(args)...)
		if got.status != calledWrongly || got.stdout != "" || !strings.Contains(got.stderr, want) {
			t.Errorf("%s: %+v, want status 2 and %q", args, got, want)
		}
	}
}

func TestBadInputIsToldAndCostsNothing(t *testing.T) {
	lines, earlier := segmentedLines(t), writeFile(t, "earlier.wenmai", "earlier")
	everyWord := writeFile(t, "every word.txt", strings.Join(strings.Fields(readFile(t, lines[0])), "\n"))
	with := func(args ...string) []string { return append(args, lines...) }
	for name, c := range map[string]struct {
		args []string
		want string
	}{
		"empty file":         {[]string{"--segmented", writeFile(t, "空.txt", "")}, "空.txt"},
		"binary file":        {[]string{"--segmented", writeFile(t, "binary.txt", strings.Repeat("\x00\x01\x02\xff\x00\x00\x7f", 500))}, "binary.txt"},
		"missing file":       {[]string{"--segmented", "gone.txt"}, "gone.txt"},
		"damaged workbook":   {with("--stopwords", writeFile(t, "cut.xlsx", string(assets.SampleStopWords().Data[:900]))), "cut.xlsx"},
		"list of every word": {with("--stopwords", everyWord), "every word.txt"},
		"too many topics":    {with("--topics", "500"), "500"},
		"unknown encoding":   {with("--encoding", "klingon"), "klingon"},
		"no such folder":     {with("--out", filepath.Join(t.TempDir(), "gone", "a.xlsx")), "gone"},
		"file for a folder":  {with("--tables", everyWord), "every word.txt"},
		"output is an input": {with("--out", lines[0]), "would be lost"},
		"not word choices":   {with("--choices", everyWord), "every word.txt"},
	} {
		got := call(t.Context(), append([]string{"analyze", "--out", earlier}, c.args...)...)
		if got.status != failed || got.stdout != "" || !strings.Contains(got.stderr, c.want) || strings.Contains(got.stderr, "went wrong") {
			t.Errorf("%s: %+v, want status 1 and %q", name, got, c.want)
		}
		if readFile(t, earlier) != "earlier" {
			t.Fatalf("%s: the earlier output was replaced", name)
		}
	}
}

func TestSkippedFilesAreListed(t *testing.T) {
	lines, empty := segmentedLines(t), writeFile(t, "empty.txt", "")
	errs := ask(t, append([]string{"analyze", empty}, lines...)...).objects("errors")
	if len(errs) != 1 || errs[0]["path"] != empty || errs[0]["message"] == "" {
		t.Errorf("errors are %v", errs)
	}
	for _, command := range []string{"inspect", "analyze"} {
		got := call(t.Context(), command, empty, "--json")
		if got.status != failed || len(parse(t, got.stdout).objects("errors")) != 1 {
			t.Errorf("%s, with nothing loaded: %+v", command, got)
		}
	}
}

func TestMessagesFollowTheLanguage(t *testing.T) {
	if got := call(t.Context(), "analyze", "a.txt", "--topics", "0", "--lang", "zh"); !strings.Contains(got.stderr, "至少") {
		t.Errorf("got %q", got.stderr)
	}
}

func TestCancellingWritesNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	folder := t.TempDir()
	got := call(ctx, append([]string{"analyze", "--out", filepath.Join(folder, "a.wenmai")}, segmentedLines(t)...)...)
	if left, _ := os.ReadDir(folder); got.status != failed || !strings.Contains(got.stderr, "Cancelled") || len(left) > 0 {
		t.Errorf("%+v, leaving %v", got, left)
	}
}

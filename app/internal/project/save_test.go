package project

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/wenmai/wenmai/app/internal/findings"
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/app/internal/safefile"
	"github.com/wenmai/wenmai/app/internal/testkit"
	"github.com/wenmai/wenmai/assets"
	"github.com/wenmai/wenmai/importers"
	"github.com/wenmai/wenmai/importers/lexicon"
	"github.com/wenmai/wenmai/modeling"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v (%v)", err, errors.Unwrap(err))
	}
}

// sampleWork is the sample as a user might leave it: edited, with a run of every method and one of every note.
func sampleWork(t testing.TB) Project {
	t.Helper()
	ctx, novel, stopWords := t.Context(), assets.SampleNovel(), assets.SampleStopWords()
	text, err := ReadText(ctx, File{novel.Name, novel.Data}, importers.Options{})
	must(t, err)
	text.Book, err = text.Book.Tag(1, 8, "half", "first")
	must(t, err)
	list, err := List{File: File{stopWords.Name, stopWords.Data}}.Reread(ctx)
	must(t, err)
	dictionary, err := List{File: File{"dictionary.txt", []byte("青溪渡 10 ns\n枇杷叶\n")}, Dictionary: true}.Reread(ctx)
	must(t, err)
	p := Project{Texts: []Text{text}, Lists: []List{list, dictionary}}
	p.Words.Choices = p.Words.Choices.Merge("鲜叶", "茶叶").Stop("铁锅")

	var preparer pipeline.Preparer
	defer preparer.Close()
	prepared, err := preparer.Prepare(ctx, p.Books(), p.WordSettings(), nil)
	must(t, err)
	for _, method := range modeling.Methods() {
		run, err := pipeline.Fit(ctx, prepared, pipeline.ModelSettings{Method: method.Name, Topics: 5}, nil)
		must(t, err)
		p = p.WithResult(run, p.WordSettings())
	}

	// The last run has other documents, and another edition of the book.
	p.Texts[0].Book, err = text.Book.Rename(2, "改过的回目")
	must(t, err)
	p.Words.Split, p.Model = pipeline.ByChapter, pipeline.ModelSettings{Guides: [][]string{{"胡琴"}}, Iterations: 100}
	prepared, err = preparer.Prepare(ctx, p.Books(), p.WordSettings(), nil)
	must(t, err)
	choice, err := pipeline.Choose(ctx, prepared, pipeline.TopicsPlan(prepared, p.Model, nil, []int{3, 5}), nil)
	must(t, err)
	run, err := choice.Adopt(ctx, prepared, 1, nil)
	must(t, err)
	comparison, err := run.Compare(ctx, "1-8", "9-15")
	must(t, err)
	p = p.WithResult(run.WithComparison(comparison).WithName(0, "我的主题").WithPinned(true), p.WordSettings())
	p.Quotes = []Quote{{Text: prepared.Text(3), Note: "笔记", Book: text.Book.Title, Paragraph: 2, Path: text.Path, Start: prepared.Passages[3].Start}}
	return p.WithTag(prepared, pipeline.ChapterLevel, 2, "茶事")
}

// tables returns the text of a run's tables.
func tables(run *pipeline.Run) string {
	v, chapters := findings.Of(run, locale.English), run.Span(pipeline.ChapterLevel, pipeline.AllBooks)
	shown := append(v.Quantities(), v.Topics(), v.TopWords(10), v.Pieces(chapters), v.Pieces(run.Span(pipeline.PassageLevel, 0)),
		v.WordTopics(), v.WordPieces(chapters, findings.Reconstructed), v.Vocabulary(), v.Tokens(), v.WordDocuments(), v.Settings(),
		v.Sources(), v.MeasuresTable(), v.TopicQuality(), v.ConvergenceTable(), v.TypicalPassages(2), v.Senses(0),
		v.Characters(pipeline.AllBooks, 5), v.TrendTable(findings.TrendOptions{}), v.TopicMapTable())
	if run.Comparison != nil {
		shown = append(shown, v.Comparison(run.Comparison), v.Keywords(run.Comparison))
	}
	if run.Choice != nil {
		shown = append(shown, findings.OfChoice(run.Choice, locale.English).Table())
	}
	var text strings.Builder
	for _, table := range shown {
		for row := range table.Rows {
			for column := range table.Columns {
				text.WriteString(table.Text(row, column) + "\t")
			}
			text.WriteString("\n")
		}
	}
	return text.String()
}

func saved(t testing.TB, p Project) (path string, data []byte) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "论文.wenmai")
	must(t, Save(t.Context(), path, p, nil))
	data, err := os.ReadFile(path)
	must(t, err)
	return path, data
}

func TestWorkComesBackWhole(t *testing.T) {
	before := sampleWork(t)
	path, data := saved(t, before)
	after, err := Open(t.Context(), path, nil)
	must(t, err)
	if diff := cmp.Diff(before, after, sameWork); diff != "" {
		t.Fatal(diff)
	}
	for i, result := range before.Results {
		if diff := cmp.Diff(tables(result.Run), tables(after.Results[i].Run)); diff != "" {
			t.Errorf("%s: %s", result.Model.Method, diff)
		}
	}
	if _, again := saved(t, after); !bytes.Equal(data, again) {
		t.Error("saving what was opened gives another file")
	}

	first, last := after.Results[0], after.Run()
	for what, shared := range map[string]bool{
		"a text's book and its run's":   after.Texts[0].Book == last.Prepared.Books[0],
		"two runs' prepared text":       first.Prepared == after.Results[1].Prepared,
		"two prepared texts' volume":    first.Prepared.Volumes[0] == last.Prepared.Volumes[0],
		"a candidate's fit and its run": last.Choice.Candidates[1].Model == last.Model,
		"two editions' text":            bytes.Count(data, []byte(last.Prepared.Books[0].Text)) <= 2, // Once more if the source is the same.
	} {
		if !shared {
			t.Errorf("%s are not shared", what)
		}
	}
	if !last.Prepared.Settings.Equal(before.Run().Prepared.Settings) || !after.Results[after.Current].Asked.Equal(after.WordSettings()) {
		t.Error("the settings no longer match the run")
	}
}

func TestEmptyProjectComesBack(t *testing.T) {
	path, _ := saved(t, Project{})
	p, err := Open(t.Context(), path, nil)
	must(t, err)
	if diff := cmp.Diff(Project{}, p); diff != "" {
		t.Error(diff)
	}
}

// The checks on opening must pass whatever the program itself can save.
func TestRealBooksComeBack(t *testing.T) {
	if testing.Short() {
		t.Skip("long")
	}
	var paths []string
	for _, name := range []string{"a_q_zhengzhuan.docx", "nahan_luxun.txt", "alice_in_wonderland.txt", "shengsichang_xiaohong.txt"} {
		paths = append(paths, testkit.Shared(t, "corpus/novels/"+name))
	}
	texts, skipped, err := ReadFiles(t.Context(), paths, nil, func(ctx context.Context, file File) (Text, error) {
		return ReadText(ctx, file, importers.Options{})
	})
	must(t, errors.Join(append(skipped, err)...))
	texts[0].Book, err = texts[0].Book.LeaveOut(2, true)
	must(t, err)

	p := Project{Texts: texts}
	var preparer pipeline.Preparer
	defer preparer.Close()
	for _, p.Words = range []pipeline.WordSettings{
		{Names: pipeline.MergeNames, LeftOutLayers: []lexicon.Layer{lexicon.Dialogue}},
		{Split: pipeline.ByFile, Names: pipeline.KeepNames, NoNewWords: true},
		{Split: pipeline.ByLine, Parts: pipeline.AllWords, KeepFiller: true},
		{Split: pipeline.ByChapter, Segmented: true},
	} {
		prepared, err := preparer.Prepare(t.Context(), p.Books(), p.Words, nil)
		must(t, err)
		run, err := pipeline.Fit(t.Context(), prepared, pipeline.ModelSettings{Topics: 3, Iterations: 2}, nil)
		must(t, err)
		p = p.WithResult(run, p.Words)
	}
	path, _ := saved(t, p)
	_, err = Open(t.Context(), path, nil)
	must(t, err)
}

func TestCancellingChangesNothing(t *testing.T) {
	p, err := Open(t.Context(), format1, nil)
	must(t, err)
	path, before := saved(t, Project{})
	ctx, cancel := context.WithCancel(t.Context())
	err = Save(ctx, path, p, func(pipeline.Progress) { cancel() })
	if after, _ := os.ReadFile(path); !errors.Is(err, context.Canceled) || !bytes.Equal(before, after) {
		t.Errorf("a cancelled save gave %v, or changed the file", err)
	}
	ctx, cancel = context.WithCancel(t.Context())
	if _, err = Open(ctx, format1, func(pipeline.Progress) { cancel() }); err != context.Canceled { //nolint:errorlint // It must not be wrapped as damage.
		t.Errorf("a cancelled opening gave %v", err)
	}
}

func TestNameOfAFileFromAnotherSystem(t *testing.T) {
	for _, path := range []string{`C:\Users\小王\红楼梦.txt`, "/home/wang/红楼梦.txt", "红楼梦.txt"} {
		if got := (File{Path: path}).Name(); got != "红楼梦.txt" {
			t.Errorf("%s is named %q", path, got)
		}
	}
}

func TestOnlyTheLatestAndThePinnedRunsStay(t *testing.T) {
	var p Project
	for i := range 13 {
		p = p.WithResult(&pipeline.Run{Notes: pipeline.Notes{Pinned: i == 1}}, pipeline.WordSettings{})
	}
	var numbers []int
	for _, result := range p.Results {
		numbers = append(numbers, result.Number)
	}
	if diff := cmp.Diff([]int{2, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13}, numbers); diff != "" || p.Current != 10 {
		t.Errorf("current is %d: %s", p.Current, diff)
	}
}

// BenchmarkFile saves and opens the four classics with one run, beside writing as many bytes plainly.
func BenchmarkFile(b *testing.B) {
	var p Project
	for _, name := range []string{"hongloumeng", "sanguoyanyi", "shuihuzhuan", "xiyouji"} {
		data, err := os.ReadFile(testkit.Shared(b, "corpus/novels/"+name+".txt"))
		must(b, err)
		text, err := ReadText(b.Context(), File{name + ".txt", data}, importers.Options{})
		must(b, err)
		p.Texts = append(p.Texts, text)
	}
	var preparer pipeline.Preparer
	prepared, err := preparer.Prepare(b.Context(), p.Books(), p.Words, nil)
	preparer.Close()
	must(b, err)
	run, err := pipeline.Fit(b.Context(), prepared, pipeline.ModelSettings{Topics: 40, Iterations: 20}, nil)
	must(b, err)
	p = p.WithResult(run, p.Words)
	path, data := saved(b, p)
	measure := func(name string, step func() error) {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(data)))
			b.ReportAllocs()
			for b.Loop() {
				must(b, step())
			}
		})
	}
	measure("plain write", func() error {
		return safefile.Write(b.Context(), path+".plain", func(w io.Writer) error { _, err := w.Write(data); return err })
	})
	measure("save", func() error { return Save(b.Context(), path, p, nil) })
	measure("open", func() error { _, err := Open(b.Context(), path, nil); return err })
}

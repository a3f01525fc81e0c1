package cli

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/simplifiedchinese"

	"github.com/wenmai/wenmai/app/internal/export"
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/project"
	"github.com/wenmai/wenmai/app/internal/testkit"
	"github.com/wenmai/wenmai/app/internal/testkit/fixture"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/assets"
	"github.com/wenmai/wenmai/importers"
	"github.com/wenmai/wenmai/importers/lexicon"
)

// studied is the sample as a student might leave it in the window: chapters edited, and lists and choices of her own.
func studied(t *testing.T, model topics.Settings) project.Project {
	t.Helper()
	text := testkit.Succeed(project.ReadText(t.Context(), project.File{Path: `C:\论文\小说.txt`, Data: assets.SampleNovel().Data}, importers.Options{}))(t)
	text.Book = testkit.Succeed(testkit.Succeed(text.Book.LeaveOut(3, true))(t).Join(6))(t)
	p := project.Project{Texts: []project.Text{text}, Model: model, Lists: []project.List{
		{File: project.File{Path: "停用词.txt"}, Read: &importers.WordList{Words: []string{"茶園", "木船", "书中没有的词"}}},
		{Dictionary: true, Entries: []importers.Entry{{Word: "茶树发", Tag: "n"}}, Read: &importers.WordList{}},
	}}
	p.Words = prepare.Settings{
		PassageLength: 70, Names: prepare.MergeNames, LeftOutLayers: []lexicon.Layer{lexicon.Dialogue},
		Choices: prepare.Choices{{Action: prepare.StopWord, Word: "戏台"}, {Action: prepare.MergeWord, Word: "银子", Into: "钱庄"}},
	}
	return p.WithResult(fixture.Fitted(t, fixture.Prepared(t, p.WordSettings(), p.Books()...), model), p.WordSettings())
}

func TestAStrangerRepeatsARunFromItsMethodsAlone(t *testing.T) {
	// His copy of the novel has another name, and he saves the text as Notepad once did, its lines broken anew.
	novel := writeFile(t, "novel.txt", string(assets.SampleNovel().Data))
	p := studied(t, topics.Settings{Topics: 4, Seed: 7, Chains: 3, Guides: [][]string{{"药材", "大夫"}}, Alpha: []float64{0.3}})
	methods := testkit.Succeed(export.Methods(t.Context(), export.Study{Study: p.Study(nil, locale.Chinese)}))(t)
	saved := strings.NewReplacer("\n", "\r\n", `": `, "\":\r\n").Replace(methods)
	appendix := writeFile(t, "方法.txt", testkit.Succeed(simplifiedchinese.GB18030.NewEncoder().String(saved))(t))

	hers, his, repeated := t.TempDir(), t.TempDir(), filepath.Join(t.TempDir(), "repeated.wenmai")
	if err := export.Tables(t.Context(), hers, p.Run()); err != nil {
		t.Fatal(err)
	}
	succeed(t, "repeat", appendix, novel, "--tables", his, "--out", repeated)
	sameTables(t, hers, his)
	if opened := testkit.Succeed(project.Open(t.Context(), repeated, nil))(t); opened.StoredText() == nil {
		t.Error("the project that it saves does not have the settings of its run")
	}
	if strings.Contains(methods, "书中没有的词") || !strings.Contains(methods, "药材、大夫") {
		t.Errorf("the methods are: %s", methods)
	}
}

func TestAnAppendixSaysWhenItsTextReadsOtherwise(t *testing.T) {
	p := studied(t, topics.Settings{Topics: 2, Iterations: 1})
	warns := func() bool {
		return strings.Contains(testkit.Succeed(export.Methods(t.Context(), export.Study{Study: p.Study(nil, locale.English)}))(t), "may not repeat it")
	}
	p.Texts[0].Options.Encoding = "gbk"
	if warns() {
		t.Error("the run's own encoding was not found again")
	}
	p.Texts[0].Data = []byte("another text")
	if !warns() {
		t.Error("it does not warn")
	}
}

func TestARunThatIsNotRepeatedIsSaidToBe(t *testing.T) {
	lines, folder := segmentedLines(t), t.TempDir()
	report := filepath.Join(folder, "report.html")
	succeed(t, append([]string{"analyze", "--topics", "4", "--iterations", "9", "--out", report}, lines...)...)
	succeed(t, "repeat", report, lines[0])
	written := readFile(t, report)
	for says, args := range map[string][]string{
		"not those of the appendix": {writeFile(t, "a.html", strings.Replace(written, "model.seed = 1", "model.seed = 2", 1)), lines[0]},
		"does not know":             {writeFile(t, "a.html", strings.Replace(written, "model.seed", "model.sede", 1)), lines[0]},
		"cannot be read":            {writeFile(t, "a.html", strings.Replace(written, "model.seed = 1", "model.seed = “1”", 1)), lines[0]},
		"not hold a whole appendix": {lines[0], lines[0]},
		"another edition":           {report, writeFile(t, "lines.txt", "another text")},
		"needs the text":            {report, writeFile(t, "other.txt", "another text")},
	} {
		if got := call(t.Context(), append([]string{"repeat"}, args...)...); got.status != failed || !strings.Contains(got.stderr, says) {
			t.Errorf("want %q: %+v", says, got)
		}
	}
}

func TestTheCommandLineGivesTheReportsCautions(t *testing.T) {
	lines, folder := segmentedLines(t), t.TempDir()
	saved, report := filepath.Join(folder, "a.wenmai"), filepath.Join(folder, "a.html")
	analyze := append([]string{"analyze", "--topics", "15", "--iterations", "3", "--out", saved, "--out", report}, lines...)
	printed, answer := call(t.Context(), analyze...), ask(t, analyze...)
	exported := call(t.Context(), "export", saved, "--tables", folder)
	cautions := items[string](answer, "cautions")
	if len(cautions) == 0 {
		t.Fatal("there is no caution")
	}
	for _, caution := range cautions {
		if !strings.Contains(readFile(t, report), caution) || strings.Count(printed.stderr, caution) != 1 || !strings.Contains(exported.stderr, caution) {
			t.Errorf("%q is not said once everywhere", caution)
		}
	}
	for _, topic := range answer.objects("topics") {
		if verdict := topic["verdict"].(string); verdict == "" || !strings.Contains(printed.stdout, verdict) || !strings.Contains(readFile(t, report), verdict) {
			t.Errorf("the verdict %q is not said everywhere", verdict)
		}
	}
}

func TestADocumentWithNoKnownWordGetsNoTopics(t *testing.T) {
	saved := filepath.Join(t.TempDir(), "a.wenmai")
	succeed(t, append([]string{"analyze", "--topics", "3", "--iterations", "20", "--out", saved}, segmentedLines(t)...)...)
	known, unknown := writeFile(t, "known.txt", "boat rope sail"), writeFile(t, "unknown.txt", "quantum chromodynamics")
	placed := ask(t, "infer", saved, known, unknown)
	documents := placed.objects("documents")
	if documents[0]["empty"] != false || documents[0].number("known_words") != 3 ||
		documents[1]["empty"] != true || !slices.Equal(items[float64](documents[1], "topics"), []float64{0, 0, 0}) {
		t.Errorf("they are placed as %v", documents)
	}
	if got := call(t.Context(), "infer", saved, known, unknown); !strings.Contains(got.stdout, "No word that the topics know") || !strings.Contains(got.stderr, "get no topics (1)") {
		t.Errorf("%+v", got)
	}
}

func TestNamesComeFromAnotherProject(t *testing.T) {
	lines, saved := segmentedLines(t), filepath.Join(t.TempDir(), "a.wenmai")
	succeed(t, append([]string{"analyze", "--topics", "3", "--chains", "4", "--out", saved}, lines...)...)
	p := testkit.Succeed(project.Open(t.Context(), saved, nil))(t)
	word := p.Run().TopTexts(1, 1)[0]
	p.Results[0].Run = p.Run().WithName(1, "mine")
	if err := project.Save(t.Context(), saved, p, nil); err != nil {
		t.Fatal(err)
	}
	again := ask(t, append([]string{"analyze", "--topics", "3", "--chains", "4", "--seed", "5", "--names-from", saved, "--title", "second"}, lines...)...)
	if again["title"] != "second" || !slices.ContainsFunc(again.objects("topics"), func(topic answer) bool {
		return topic["name"] == "mine" && slices.Contains(items[string](topic, "words")[:3], word)
	}) {
		t.Errorf("the run is %v", again)
	}
}

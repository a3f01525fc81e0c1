package release

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/wenmai/wenmai/assets"
)

var flagPattern = regexp.MustCompile(`(?m)^ +(?:(-\w), )?(--[\w-]+)`)

func TestEveryCommandKeepsItsFlags(t *testing.T) {
	got := map[string]string{}
	for _, command := range []string{
		"inspect", "cast", "analyze", "analyse", "choose", "export", "infer", "compare", "sweep plan", "sweep run", "sweep collect",
	} {
		var flags []string
		for _, match := range flagPattern.FindAllStringSubmatch(succeed(t, append(strings.Fields(command), "--help")...), -1) {
			flags = append(flags, strings.Fields(match[1]+" "+match[2])...)
		}
		got[command] = strings.Join(flags, " ")
	}
	for command, flags := range released(t, "flags", got) {
		for _, flag := range strings.Fields(flags) {
			if !slices.Contains(strings.Fields(got[command]), flag) {
				t.Errorf("%s has lost %s", command, flag)
			}
		}
	}
}

// calls are run in order in one folder, which $ stands for. They use every flag and
// every value that the release offered, apart from those of the seeded fits.
var calls = []struct {
	line   string
	status int
}{
	{"--version", 0},
	{"--help", 0},
	{"inspect $novel.txt $missing.txt --stopwords $stop.xlsx --text --json", 0},
	{"inspect $novel.txt --encoding utf-8 --heading 第一章 --lang zh --json", 0},
	{"inspect $table.csv --sheet 1 --column text --header yes --json", 0},
	{"inspect --stopwords $stop.xlsx --list-encoding gbk --list-sheet 1 --list-column A --list-header no --json", 0},
	{"cast $novel.txt --dictionary $dictionary.txt --no-new-words --choices $stored/choices-en.xlsx --json", 0},
	{"analyze $novel.txt $missing.txt QUICK --stability --guide 茶园,茶叶 -o $a.wenmai --out $a.txt --json", 0},
	{"analyse $novel.txt QUICK --perplexity --prior flat --names merge --parts nouns --split chapters --json", 0},
	{"analyze $novel.txt QUICK --method lsa --weighting tfidf --names keep --parts all --keep-filler --min-docs 1 --json", 0},
	{"analyze $novel.txt QUICK --prior learned --parts nouns-verbs --leave-out dialogue,verse,commentary --passage-length 80", 0},
	{"analyze $novel.txt QUICK --names remove --parts content --split passages --leave-out narration --alpha 0.1,0.2", 0},
	{"cast $novel.txt --parts verbs --no-chinese-list --no-english-list --split files --min-docs 1", 0},
	{"cast $novel.txt --parts adjectives --min-docs 1", 0},
	{"choose $novel.txt --iterations 10 --candidates 2,3 --methods lda-gibbs,nmf --seeds 2 --folds 2 --json", 0},
	{"choose $novel.txt QUICK --compare-priors --folds 2 --json", 0},
	{"export $a.wenmai --run 1 --out $a.html --out $a.xlsx --large tokens,word-document,quantities --tables $tables --json", 0},
	{"export $a.wenmai --everything $everything", 0},
	{"infer $a.wenmai $novel.txt $missing.txt --run 1 --json", 0},
	{"compare $a.wenmai --a 1-8 --b 9-15 --json", 0},
	{"sweep plan $novel.txt --iterations 10 --candidates 2,3 --folds 2 --dir $sweep --json", 0},
	{"sweep run $sweep --task 1,2 --threads 1 --json", 0},
	{"sweep collect $sweep --json", 1},
	{"sweep run $sweep --json", 0},
	{"sweep collect $sweep --out $b.wenmai --json", 0},

	{"analyze $missing.txt --json", 1},
	{"analyze $novel.txt --stopwords $missing.xlsx", 1},
	{"analyze $novel.txt QUICK --out $novel.txt", 1},
	{"export $novel.txt --out $b.html", 1},
	{"export $a.wenmai --run 9 --out $b.html", 1},
	{"compare $a.wenmai --a 1-8 --b 90-99", 1},
	{"", 2},
	{"analyze", 2},
	{"analyze $novel.txt --no-such-flag", 2},
	{"analyze $novel.txt --topics 0", 2},
	{"analyze $novel.txt --method no-such-method", 2},
	{"analyze $novel.txt --out $a.no-such-format", 2},
}

// written are files that the calls leave behind.
var written = []string{
	"a.wenmai", "a.txt", "a.html", "a.xlsx", "b.wenmai", "tables/topic_word.tsv", "tables/doc_topic.tsv",
	"everything/Workbook.xlsx", "everything/Report.html", "sweep/corpus.sweep", "sweep/tasks.tsv", "sweep/job.sbatch",
}

func TestCallsKeepTheirStatusesAndFields(t *testing.T) {
	folder := folderOfInputs(t)
	got := map[string]map[string]string{}
	for _, c := range calls {
		answer := call(t, arguments(c.line, folder)...)
		if answer.status != c.status {
			t.Errorf("%s: status %d, want %d: %s", c.line, answer.status, c.status, answer.stderr)
		} else if strings.HasSuffix(c.line, "--json") {
			got[c.line] = fieldTypes(parseFields(t, answer.stdout))
		}
	}
	for line, types := range released(t, "fields", got) {
		for path, want := range types {
			if got[line][path] != want {
				t.Errorf("%s: %s is %q, want %q", line, path, got[line][path], want)
			}
		}
	}
	for _, name := range written {
		if _, err := os.Stat(filepath.Join(folder, name)); err != nil {
			t.Error(err)
		}
	}
}

func folderOfInputs(t *testing.T) string {
	t.Helper()
	folder := t.TempDir()
	for name, data := range map[string][]byte{
		"novel.txt":      assets.SampleNovel().Data,
		"stop.xlsx":      assets.SampleStopWords().Data,
		"table.csv":      []byte("id,text\n1,The river rose in the night.\n2,They picked tea all day.\n"),
		"dictionary.txt": []byte("青溪镇 10 ns\n"),
	} {
		must(t, os.WriteFile(filepath.Join(folder, name), data, 0o666))
	}
	return folder
}

func arguments(line, folder string) []string {
	args := strings.Fields(strings.ReplaceAll(line, "QUICK", "--topics 2 --iterations 10"))
	for i, arg := range args {
		if name, ok := strings.CutPrefix(arg, "$stored/"); ok {
			args[i] = stored(name)
		} else if name, ok := strings.CutPrefix(arg, "$"); ok {
			args[i] = filepath.Join(folder, name)
		}
	}
	if len(args) > 0 && !slices.Contains(args, "--lang") {
		args = append(args, "--lang", "en")
	}
	return args
}

// fieldTypes returns the JSON type at each path, or all of them where it varies.
func fieldTypes(answer fields) map[string]string {
	names := map[string]string{
		"float64": "number", "string": "string", "bool": "boolean",
		"[]interface {}": "array", "map[string]interface {}": "object", "<nil>": "null",
	}
	types := map[string]string{}
	for path, values := range answer {
		var found []string
		for _, value := range values {
			found = append(found, names[fmt.Sprintf("%T", value)])
		}
		slices.Sort(found)
		types[path] = strings.Join(slices.Compact(found), " or ")
	}
	// Whether the sample has any proposals is a finding, not a part of the format.
	if types["cast[].proposed[]"] == "string" {
		delete(types, "cast[].proposed[]")
	}
	return types
}

package sweep

import (
	_ "embed"
	"io"
	"maps"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"text/template"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/wenmai/wenmai/app/internal/memory"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/topics/tuning"
)

// mostJobs is the highest array index that Slurm allows unless it is told
// otherwise. Where there are more tasks, each job does several.
const mostJobs = 1000

//go:embed job.sbatch.tmpl
var scriptTemplate string

// needs are what each job asks Slurm for.
type needs struct {
	Cores, Minutes, Megabytes int
}

// jobNeeds covers the largest task, with room for a slow node and for a rough estimate.
func jobNeeds(p *prepare.Prepared, plan tuning.Plan) needs {
	const (
		// Jobs of one core start soonest, so only long fits ask for more.
		longFit, manyCores    = 10 * time.Minute, 4
		timeMargin, startUp   = 5, 10 * time.Minute
		memoryMargin, program = 2, 256 << 20
		bytesPerTextByte      = 5
	)
	var most memory.Cost
	tasks := plan.Tasks()
	for _, task := range tasks {
		most.Time = max(most.Time, plan.TaskCost(p, task, 1).Time)
		most.Bytes = max(most.Bytes, plan.TaskCost(p, task, manyCores).Bytes)
	}
	for _, book := range p.Books {
		most.Bytes += bytesPerTextByte * int64(len(book.Text))
	}
	cores := 1
	if most.Time > longFit {
		// Count on only half of what the extra cores might give.
		cores, most.Time = manyCores, most.Time/(manyCores/2)
	}
	tasksPerJob := time.Duration((len(tasks) + mostJobs - 1) / mostJobs)
	return needs{
		Cores:     cores,
		Minutes:   int((startUp+tasksPerJob*timeMargin*most.Time)/time.Minute) + 1,
		Megabytes: int((program + memoryMargin*most.Bytes) >> 20),
	}
}

func writeScript(w io.Writer, folder string, p *prepare.Prepared, plan tuning.Plan) error {
	script, err := template.New(Script).Funcs(template.FuncMap{"quote": quote}).Parse(scriptTemplate)
	if err != nil {
		return err
	}
	// The command line is this program, or stands beside the window.
	self, _ := os.Executable()
	tasks := len(plan.Tasks())
	return script.Execute(w, map[string]any{
		"Needs": jobNeeds(p, plan), "Tasks": tasks, "Jobs": min(tasks, mostJobs),
		"Folder": absolute(folder), "Corpus": corpusFile, "Program": filepath.Join(filepath.Dir(self), "wenmai-cli"),
	})
}

// quote makes any text one word of a shell's.
func quote(text string) string {
	plain := func(r rune) bool {
		return r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r)) || strings.ContainsRune("/._-", r)
	}
	if text != "" && strings.TrimFunc(text, plain) == "" {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}

// SubmitCommand returns the shell command that submits a sweep's unfinished
// tasks to Slurm, or all of them if none is given.
func SubmitCommand(folder string, unfinished ...Unfinished) string {
	folder = absolute(folder)
	if runtime.GOOS == "windows" {
		// No cluster has this path. The command is for the place to which the folder is copied.
		folder = filepath.Base(folder)
	}
	command := "sbatch --chdir=" + quote(folder)
	if len(unfinished) > 0 {
		jobs := map[int]bool{}
		for _, task := range unfinished {
			jobs[(task.Number-1)%mostJobs+1] = true
		}
		command += " --array=" + ranges(slices.Sorted(maps.Keys(jobs)))
	}
	return command + " " + quote(path.Join(folder, Script))
}

// LocalCommand returns the shell command that does a sweep's unfinished tasks on this computer.
func LocalCommand(folder string) string {
	if runtime.GOOS == "windows" {
		return "wenmai-cli sweep run " + quoteForWindows(absolute(folder))
	}
	return "wenmai-cli sweep run " + quote(absolute(folder))
}

// quoteForWindows makes a path one word for both cmd and PowerShell or, where no
// form suits both, for PowerShell, which takes curly quotation marks for straight ones.
func quoteForWindows(path string) string {
	if !strings.ContainsAny(path, "$`%“”„") {
		return `"` + path + `"`
	}
	return "'" + strings.NewReplacer("'", "''", "‘", "‘‘", "’", "’’").Replace(path) + "'"
}

func absolute(folder string) string {
	if whole, err := filepath.Abs(folder); err == nil {
		return whole
	}
	return folder
}

// ranges writes ascending numbers as in 1-3,7.
func ranges(numbers []int) string {
	var parts []string
	for len(numbers) > 0 {
		n := 1
		for n < len(numbers) && numbers[n] == numbers[0]+n {
			n++
		}
		part := strconv.Itoa(numbers[0])
		if n > 1 {
			part += "-" + strconv.Itoa(numbers[n-1])
		}
		parts, numbers = append(parts, part), numbers[n:]
	}
	return strings.Join(parts, ",")
}

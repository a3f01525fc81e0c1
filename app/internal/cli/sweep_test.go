package cli

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/wenmai/wenmai/app/internal/project"
)

// unfinished collects a sweep that must be incomplete, and returns its tasks' states and the command to submit them.
func unfinished(t *testing.T, folder string) (states map[int]string, command string) {
	t.Helper()
	got := call(t.Context(), "sweep", "collect", folder, "--json")
	if _, err := os.Stat(filepath.Join(folder, "result.wenmai")); got.status != failed || err == nil {
		t.Fatalf("an unfinished sweep was collected: %+v", got)
	}
	result, states := parse(t, got.stdout), map[int]string{}
	for _, task := range result.objects("unfinished") {
		states[int(task.number("task"))] = task["state"].(string)
	}
	return states, result["command"].(string)
}

// sameAsChoose collects a sweep, and holds it against the same grid done at once.
func sameAsChoose(t *testing.T, folder string, grid []string) {
	t.Helper()
	local, swept := t.TempDir(), t.TempDir()
	want := ask(t, append([]string{"choose", "--tables", local}, grid...)...)
	if diff := cmp.Diff(want, ask(t, "sweep", "collect", folder, "--tables", swept)); diff != "" {
		t.Error(diff)
	}
	sameTables(t, local, swept)
}

func TestSweepInPiecesGivesWhatChooseDoes(t *testing.T) {
	grid := append(segmentedLines(t), "--candidates", "2,3", "--methods", "lda-gibbs,nmf", "--folds", "2", "--iterations", "50")
	planned, folder := filepath.Join(t.TempDir(), "here"), filepath.Join(t.TempDir(), "on the cluster")
	if got := ask(t, append([]string{"sweep", "plan", "--dir", planned}, grid...)...); got.number("tasks") != 16 {
		t.Fatalf("got %v", got)
	}
	if err := errors.Join(os.Remove(filepath.Join(planned, "results")), os.Rename(planned, folder)); err != nil {
		t.Fatal(err)
	}
	succeed(t, "sweep", "run", folder, "--task", "1,2,3,5,6,7,8,9,10,11,12,13,14", "--threads", "1")
	results := filepath.Join(folder, "results")
	if err := errors.Join(os.Truncate(filepath.Join(results, "5.fit"), 100), os.Rename(filepath.Join(results, "14.fit"), filepath.Join(results, "15.fit"))); err != nil {
		t.Fatal(err)
	}
	states, command := unfinished(t, folder)
	if diff := cmp.Diff(map[int]string{4: "missing", 5: "damaged", 14: "missing", 15: "damaged", 16: "missing"}, states); diff != "" {
		t.Error(diff)
	}
	if !strings.Contains(command, " --array=4-5,14-16 ") {
		t.Errorf("the command is %s", command)
	}

	// Planning the same again keeps the results, and planning something else is refused.
	succeed(t, append([]string{"sweep", "plan", "--dir", folder}, grid...)...)
	if got := call(t.Context(), append([]string{"sweep", "plan", "--dir", folder, "--seed", "2"}, grid...)...); got.status != failed {
		t.Errorf("another sweep took the folder: %+v", got)
	}
	if got := ask(t, "sweep", "run", folder); got.number("done") != 5 || got.number("skipped") != 11 {
		t.Errorf("got %v", got)
	}
	sameAsChoose(t, folder, grid)

	p, err := project.Open(t.Context(), filepath.Join(folder, "result.wenmai"), nil)
	if err != nil {
		t.Fatal(err)
	}
	if run := p.Run(); len(run.Tuning.Candidates) != 4 || run.Stability.Refits != 2 || p.Texts[0].Book != run.Prepared.Books[0] {
		t.Errorf("the project's run is %+v", run.Notes)
	}
	for _, args := range [][]string{{"run", folder, "--task", "17"}, {"run", t.TempDir()}, {"collect", grid[0]}} {
		if got := call(t.Context(), append([]string{"sweep"}, args...)...); got.status != failed || strings.Contains(got.stderr, "went wrong") {
			t.Errorf("%q: %+v", args, got)
		}
	}
}

func TestFailedTaskIsToldWithItsReason(t *testing.T) {
	// Documents that are all alike, beside one other, have the rank 2.
	lines := writeFile(t, "alike.txt", strings.Repeat("a b c\n", 9)+"d e f\n")
	folder := t.TempDir()
	succeed(t, "sweep", "plan", lines, "--segmented", "--split", "lines", "--method", "lsa", "--candidates", "4", "--folds", "2", "--dir", folder)
	got := call(t.Context(), "sweep", "run", folder, "--task", "1")
	if states, _ := unfinished(t, folder); got.status != failed || states[1] != "failed" {
		t.Errorf("%+v, and the states are %v", got, states)
	}
}

// awkwardFolder has all that a shell or Slurm might take for its own.
const awkwardFolder = `我的 "sweep" it's $(touch pwned) & more`

func shell(t *testing.T, command string) string {
	t.Helper()
	sh := exec.CommandContext(t.Context(), "sh", "-c", command)
	sh.Dir = t.TempDir()
	out, err := sh.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v: %s", command, err, out)
	}
	return strings.TrimSpace(string(out))
}

func needSlurm(t *testing.T) {
	t.Helper()
	if os.Getenv("WENMAI_TEST_SLURM") == "" {
		t.Skip("make test-slurm runs this, on a Slurm of its own")
	}
}

func await(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(3 * time.Minute); !holds(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

func awaitJobs(t *testing.T) {
	t.Helper()
	await(t, "the jobs to end", func() bool { return shell(t, "squeue --noheader") == "" })
}

func TestSlurmGivesTheLocalTables(t *testing.T) {
	needSlurm(t)
	novel, stopWords := sample(t)
	grid := []string{novel, "--stopwords", stopWords, "--candidates", "3,5", "--folds", "2"}
	folder := filepath.Join(t.TempDir(), awkwardFolder)
	shell(t, ask(t, append([]string{"sweep", "plan", "--dir", folder}, grid...)...)["command"].(string))
	awaitJobs(t)
	sameAsChoose(t, folder, grid)
}

func TestSlurmTaskCancelledMidwayIsReportedAndRedone(t *testing.T) {
	needSlurm(t)
	novel, _ := sample(t)
	grid := []string{novel, "--candidates", "5", "--folds", "2", "--iterations", "20000", "--tolerance", "0"}
	folder := filepath.Join(t.TempDir(), awkwardFolder)
	shell(t, ask(t, append([]string{"sweep", "plan", "--dir", folder}, grid...)...)["command"].(string))

	// Task 1 is midway once it has used some CPU time, which Linux counts in ticks in /proc.
	await(t, "task 1 to be at work", func() bool {
		commands, _ := filepath.Glob("/proc/[0-9]*/cmdline")
		return slices.ContainsFunc(commands, func(path string) bool {
			command, _ := os.ReadFile(path)
			stat, _ := os.ReadFile(filepath.Join(filepath.Dir(path), "stat"))
			directory, _ := os.Readlink(filepath.Join(filepath.Dir(path), "cwd"))
			const userTicks = 13
			fields := strings.Fields(string(stat))
			return directory == folder && strings.Contains(string(command), "--task\x001\x00") && len(fields) > userTicks && len(fields[userTicks]) > 1
		})
	})
	shell(t, "scancel \"$(squeue --noheader --format %F | head -n 1)_1\"")
	awaitJobs(t)

	states, command := unfinished(t, folder)
	if diff := cmp.Diff(map[int]string{1: "cancelled"}, states); diff != "" || !strings.Contains(command, " --array=1 ") {
		t.Fatalf("%s\n%s", command, diff)
	}
	shell(t, command)
	awaitJobs(t)
	if logs, _ := fs.Glob(os.DirFS(folder), "*.log"); len(logs) != 5 {
		t.Errorf("four tasks and one more should have run: %v", logs)
	}
	sameAsChoose(t, folder, grid)
}

package release

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/wenmai/wenmai/app/internal/cli"
)

var (
	program = flag.String("program", "", "test this wenmai-cli in place of the present code")
	record  = flag.Bool("record", false, "write what -program answers to testdata, as the expected values")
)

func stored(name string) string { return filepath.Join("testdata", "0.1.0", "stored", name) }

type outcome struct {
	status         int
	stdout, stderr string
}

func call(t *testing.T, args ...string) outcome {
	t.Helper()
	var stdout, stderr bytes.Buffer
	if *program == "" {
		status := cli.Main(t.Context(), args, &stdout, &stderr)
		return outcome{status, stdout.String(), stderr.String()}
	}
	command := exec.CommandContext(t.Context(), *program, args...)
	command.Stdout, command.Stderr = &stdout, &stderr
	err := command.Run()
	if command.ProcessState == nil {
		t.Fatal(err)
	}
	return outcome{command.ProcessState.ExitCode(), stdout.String(), stderr.String()}
}

// succeed returns what a command prints in English.
func succeed(t *testing.T, args ...string) string {
	t.Helper()
	got := call(t, append(args, "--lang", "en")...)
	if got.status != 0 {
		t.Fatalf("%q: status %d: %s", args, got.status, got.stderr)
	}
	return got.stdout
}

// ask returns a command's JSON, by the path of each value.
func ask(t *testing.T, args ...string) fields {
	t.Helper()
	return parseFields(t, succeed(t, append(args, "--json")...))
}

// released returns what the release gave where the present code gives got.
func released[T any](t *testing.T, name string, got T) (want T) {
	t.Helper()
	path := filepath.Join("testdata", "0.1.0", "expected", name+".json")
	if *record {
		if *program == "" {
			t.Fatal("only the release may record: name it with -program")
		}
		data, err := json.MarshalIndent(got, "", "\t")
		must(t, err)
		must(t, os.WriteFile(path, append(data, '\n'), 0o666))
	}
	data, err := os.ReadFile(path)
	must(t, err)
	must(t, json.Unmarshal(data, &want))
	return want
}

func writeFile(t *testing.T, name string, content []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, content, 0o666))
	return path
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

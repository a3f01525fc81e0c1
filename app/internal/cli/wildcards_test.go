package cli

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestWildcardsAreReadAsOnWindows(t *testing.T) {
	folder := t.TempDir()
	if err := os.Mkdir(filepath.Join(folder, "[精校]"), 0o777); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"A.TXT", "[精校]红楼梦.txt", "精.txt", "~$a.txt", "[精校]/呐喊.txt", "notes.md"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte("The river rose."), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for pattern, want := range map[string][]string{
		"*.txt":      {"A.TXT", "[精校]红楼梦.txt", "精.txt"},
		"?.txt":      {"A.TXT", "精.txt"},
		"[精校]*.txt":  {"[精校]红楼梦.txt"},
		"[精校]/*.Txt": {"呐喊.txt"},
		"*/呐喊.txt":   {"呐喊.txt"},
	} {
		var got []string
		for _, file := range ask(t, "inspect", filepath.Join(folder, pattern)).objects("files") {
			got = append(got, filepath.Base(file["path"].(string)))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", pattern, got, want)
		}
	}
	if got := call(t.Context(), "inspect", filepath.Join(folder, "*.epub")); got.status != failed || !strings.Contains(got.stderr, "No file matches") {
		t.Errorf("with no match: %+v", got)
	}
}

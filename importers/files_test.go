package importers

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestNamesSortAsPeopleCount(t *testing.T) {
	for _, order := range []string{
		"1.txt|2.txt|010.txt|１１.txt|100.txt",
		"楔子.txt|第一回.txt|第二回.txt|第十回.txt|第十一回.txt|第一百回.txt|第一百零六回.txt|尾声.txt",
		"红楼梦上.txt|红楼梦中.txt|红楼梦下.txt",
		"Chapter IV.txt|chapter V.txt|Chapter IX.txt|Chapter X.txt",
		"Part One.txt|Part Two.txt|Part Three.txt|Part Four.txt",
		"卷1-9.txt|卷1-10.txt|卷2-1.txt",
		"a.txt|a 2.txt|B.txt",
	} {
		names := strings.Split(order, "|")
		slices.Reverse(names)
		sortAsPeopleCount(names)
		check(t, "order", strings.Join(names, "|"), order)
	}
}

func writeFiles(t *testing.T, names ...string) string {
	t.Helper()
	folder := t.TempDir()
	for _, name := range names {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(chinese), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func TestExpand(t *testing.T) {
	folder := writeFiles(t, "书/10.txt", "书/2.TXT", "书/3 卷/1.docx", "书/scan.pdf", "书/cover.jpg", "书/.hidden.txt", "书/~$lock.docx",
		"书/.git/a.txt", "pictures/a.png", "notes.dat")
	in := func(names ...string) (paths []string) {
		for _, name := range names {
			paths = append(paths, filepath.Join(folder, name))
		}
		return paths
	}
	if err := os.Symlink(in("书")[0], in("书/loop")[0]); err != nil {
		t.Log("no links here:", err)
	}
	files, skipped, err := Expand(t.Context(), in("notes.dat", "gone.txt", "书", "pictures", "书/10.txt", "书"))
	check(t, "error", err, nil)
	check(t, "files", files, in("notes.dat", "书/2.TXT", "书/3 卷/1.docx", "书/10.txt", "书/scan.pdf"))
	if len(skipped) != 2 {
		t.Fatalf("skipped %v, want two", skipped)
	}
	_ = checkProblem(t, skipped[0], NotFound)
	_ = checkProblem(t, skipped[1], EmptyFolder)
}

func TestTooManyFilesAreRefused(t *testing.T) {
	w := walk{root: writeFiles(t, "1.txt"), seen: map[string]bool{}, files: make([]string, MaxFiles-1)}
	check(t, "at the limit", w.visit(t.Context(), w.root, true), nil)
	_ = checkProblem(t, w.visit(t.Context(), writeFiles(t, "2.txt"), true), TooManyFiles)
}

func TestLoad(t *testing.T) {
	path := filepath.Join(writeFiles(t, "a.txt"), "a.txt")
	data, err := Load(path)
	check(t, "text", string(data), chinese)
	check(t, "error", err, nil)
	if err := os.Truncate(path, MaxFileSize+1); err != nil {
		t.Fatal(err)
	}
	_, err = Load(path)
	_ = checkProblem(t, err, TooLarge)
	_, err = Load(path + ".gone")
	_ = checkProblem(t, err, NotFound)
}

package desktop

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
)

func homeWith(t *testing.T, content string) string {
	t.Helper()
	home := t.TempDir()
	if err := os.WriteFile(filepath.Join(home, preferencesFile), []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return home
}

// Every later version must pass this with the text unchanged.
func TestFormat1PreferencesOpen(t *testing.T) {
	p := LoadPreferences(homeWith(t, `{"format":1,"language":"zh","theme":"dark","recent":["红楼梦.wenmai"],"folder":"论文"}`))
	if p.Language != "zh" || p.Theme != "dark" || p.Folder != "论文" || !slices.Equal(p.Recent, []string{"红楼梦.wenmai"}) {
		t.Errorf("got %+v", p)
	}
}

func TestRecentProjectsAreDistinctAndFew(t *testing.T) {
	home := t.TempDir()
	p := LoadPreferences(home)
	for _, n := range []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 5} {
		p.Remember(strconv.Itoa(n))
	}
	if got, want := LoadPreferences(home).Recent, []string{"5", "9", "8", "7", "6", "4", "3", "2"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestDamagedPreferencesAreKept(t *testing.T) {
	home := homeWith(t, `{"language":"zh",`)
	LoadPreferences(home).Save()
	if kept, _ := os.ReadFile(filepath.Join(home, preferencesFile+".bak")); string(kept) != `{"language":"zh",` {
		t.Errorf("the backup holds %q", kept)
	}
}

func TestNewerPreferencesAreNotOverwritten(t *testing.T) {
	const newer = `{"format":2,"language":"zh","fontSize":15}`
	home := homeWith(t, newer)
	LoadPreferences(home).Remember("a.wenmai")
	if got, _ := os.ReadFile(filepath.Join(home, preferencesFile)); string(got) != newer {
		t.Errorf("the file now holds %q", got)
	}
}

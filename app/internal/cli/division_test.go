package cli

import (
	"archive/zip"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wenmai/wenmai/app/internal/project"
	"github.com/wenmai/wenmai/app/internal/testkit"
)

const structureCases = "../../../importers/testdata/structure/"

func TestInspectSaysWhatIsLeftOutAndSplitsWorks(t *testing.T) {
	const omnibus = structureCases + "omnibus_first_book_dropped.txt"
	whole := ask(t, "inspect", omnibus).objects("files")[0]
	if whole.number("left_out") != 69 || len(items[string](whole, "works")) != 3 {
		t.Errorf("the file is read as %v", whole)
	}
	works := ask(t, "inspect", omnibus, "--split-works").objects("files")
	if len(works) != 3 || len(works[0].objects("chapters")) != 5 || works[2]["work"] != "远海Ⅲ孤城" {
		t.Errorf("it is split into %v", works)
	}
	one := ask(t, "inspect", omnibus, "--work", "远海Ⅱ茶山").objects("files")[0]
	if one.number("characters") != works[1].number("characters") {
		t.Errorf("one work is read as %v", one)
	}
}

func TestAReadingThatInspectNamesCanBeAskedFor(t *testing.T) {
	const tales = structureCases + "juan_with_story_titles.txt"
	offered := ask(t, "inspect", tales).objects("files")[0].objects("readings")[0]
	taken := ask(t, "inspect", tales, "--reading", offered["name"].(string)).objects("files")[0]
	if len(taken.objects("chapters")) != 3 || offered.number("chapters") != 3 {
		t.Errorf("%v was offered, and %v taken", offered, taken)
	}
}

func TestTheMethodsSayHowMuchWasLeftOut(t *testing.T) {
	report := filepath.Join(t.TempDir(), "report.html")
	succeed(t, "analyze", structureCases+"omnibus_first_book_dropped.txt", "--topics", "2", "--out", report)
	if !strings.Contains(string(testkit.Succeed(os.ReadFile(report))(t)), "Sections of 69 characters (4.0%) were left out") {
		t.Error("the report does not say what was left out")
	}
}

func TestTheWorksOfAFileAreSavedWithOneCopyOfIt(t *testing.T) {
	saved := filepath.Join(t.TempDir(), "works.wenmai")
	succeed(t, "analyze", structureCases+"omnibus_first_book_dropped.txt", "--split-works", "--topics", "2", "--iterations", "20", "--out", saved)
	archive := testkit.Succeed(zip.OpenReader(saved))(t)
	defer archive.Close()
	sources := testkit.Succeed(fs.Glob(archive, "sources/*"))(t)
	opened := testkit.Succeed(project.Open(t.Context(), saved, nil))(t)
	if len(sources) != 1 || len(opened.Texts) != 3 || opened.Texts[2].Options.Work != "远海Ⅲ孤城" || len(opened.Texts[2].Data) == 0 {
		t.Errorf("%d texts were saved with the files %v", len(opened.Texts), sources)
	}
}

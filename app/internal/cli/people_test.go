package cli

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestAListOfPeopleIsGivenByAFlagAndComesBackFromTheWorkbook(t *testing.T) {
	novel, _ := sample(t)
	list, workbook := writeFile(t, "list.csv", "姓名,别名\n周德昌,周掌柜、沈姑娘\n沈云舒,\n"), filepath.Join(t.TempDir(), "out.xlsx")
	succeed(t, "analyze", novel, "--people", list, "--topics", "2", "--iterations", "2", "--out", workbook)
	for _, people := range []string{list, workbook} {
		cast := ask(t, "cast", novel, "--people", people).objects("cast")
		i := slices.IndexFunc(cast, func(a answer) bool { return a["name"] == "周德昌" })
		if i < 0 || !slices.Contains(items[string](cast[i], "aliases"), "沈姑娘") {
			t.Errorf("%s gives %v", people, cast)
		}
	}
}

func TestEachAliasHasItsSentence(t *testing.T) {
	novel, _ := sample(t)
	evidence, text := ask(t, "cast", novel).objects("evidence"), readFile(t, novel)
	for _, alias := range evidence {
		if sentence := alias["sentence"].(string); sentence == "" || !strings.Contains(strings.Join(strings.Fields(text), ""), strings.Join(strings.Fields(sentence), "")) {
			t.Errorf("%v is not shown by the text", alias)
		}
	}
	if len(evidence) < 4 {
		t.Errorf("the evidence is %v", evidence)
	}
}

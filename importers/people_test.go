package importers

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

func peopleOf(t *testing.T, name string, data []byte) (*PeopleList, string) {
	t.Helper()
	list, err := ReadPeopleList(t.Context(), name, data, ListOptions{})
	if err != nil {
		t.Fatalf("%v, in %s", err, data)
	}
	var rows []string
	for _, names := range list.People {
		rows = append(rows, strings.Join(names, "/"))
	}
	return list, strings.Join(rows, "; ")
}

func TestAListOfPeopleIsReadHoweverItIsTyped(t *testing.T) {
	const chinese, english = "苏绾青/绾青/苏姑娘; 韩夫人; 裴峤/叔远", "Clara Brook/Clara/Miss Brook; Mr. Pell; Sir Hugh Denby/Sir Hugh"
	for text, want := range map[string]string{
		"苏绾青 绾青 苏姑娘\n韩夫人\n裴峤 叔远":                                                                           chinese,
		"苏绾青：绾青、苏姑娘。\n\n韩夫人：无\n\n裴　峤：叔远\n":                                                                 chinese,
		"《青溪》人物表\n1. 苏绾青（绾青，苏姑娘）\n2. 韩夫人\n3. 裴峤，字叔远\n":                                                     chinese,
		"# 我的笔记\n苏绾青=绾青/苏姑娘\n韩夫人\n裴峤\t叔远\n":                                                                chinese,
		"序号,姓名,性别,别名1,别名2,备注\n1,苏绾青,女,绾青,苏姑娘,主角\n2,韩夫人,女,,,\n3,裴峤,男,叔远,,\n合计,3":                            chinese,
		"姓名 别名\n苏绾青 绾青 苏姑娘\n韩夫人\n裴峤 叔远":                                                                    chinese,
		"别名\t本名\n绾青\t苏绾青\n苏姑娘\t苏绾青\n\t韩夫人\n叔远\t裴峤":                                                         chinese,
		"人物,别称\n苏绾青,绾青\n,苏姑娘\n韩夫人,-\n裴峤,叔远":                                                                chinese,
		"| 姓名 | 别名 |\n|---|---|\n| 苏绾青 | 绾青、苏姑娘 |\n| 韩夫人 | |\n| 裴峤 | 叔远 |":                                 chinese,
		"Clara Brook: Clara, Miss Brook\nMr. Pell\nSir Hugh Denby (aka Sir Hugh)":                          english,
		"Clara Brook,Clara,Miss Brook\nMr. Pell\nSir Hugh Denby,Sir Hugh":                                  english,
		"Name;Aliases;Sex\nClara Brook;\"Clara; Miss Brook\";F\nMr. Pell;n/a;M\nSir Hugh Denby;Sir Hugh;M": english,
		"裴峤 叔远 丞相（第3-5回） 军师(7)\n韩琬 丞相（6–9）":                                                                "裴峤/叔远/丞相(3-5)/军师(7); 韩琬/丞相(6-9)",
	} {
		list, got := peopleOf(t, "list.txt", []byte(text))
		doubts := slices.DeleteFunc(list.Warnings, func(w Warning) bool { return w.Kind == UnsureEncoding })
		if got != want || len(doubts) > 0 {
			t.Errorf("%q\ngives %s, with doubts %v", text, got, doubts)
		}
	}
}

func TestAListOfPeopleIsFoundInAWorkbook(t *testing.T) {
	data := workbookOf(t, "说明=这是我的笔记", "Sheet2=青溪人物|序号,姓名,别名|1,苏绾青,绾青,苏姑娘|2,裴峤,叔远")
	_, got := peopleOf(t, "a.xlsx", data)
	check(t, "people", got, "苏绾青/绾青/苏姑娘; 裴峤/叔远")
	check(t, "recognised", IsPeopleList(t.Context(), "a.xlsx", data), true)
}

func TestACastTypedAlongOneLineIsNotOnePerson(t *testing.T) {
	list, _ := peopleOf(t, "人物.txt", []byte("绾青、承业、承安、叔远、韩琬、云舒、伯年、含烟、德昌"))
	check(t, "people", len(list.People), 9)
}

func TestDoubtsAboutAListOfPeople(t *testing.T) {
	for _, c := range []struct {
		text, want string
		doubt      WarningKind
		about      string
	}{
		{"苏承业 承业 二爷\n苏承安 二爷", "苏承业/承业; 苏承安", SharedAlias, "二爷"},
		{"苏承业 承业 苏承安\n苏承安 承安", "苏承业/承业; 苏承安/承安", SharedAlias, "苏承安"},
		{"姓名,别名,住处\n苏承业,承业,东院", "苏承业/承业", AmbiguousColumn, "住处"},
		{"苏承业 承业 苏家的长子后来离家经商\n苏承安 承安", "苏承业/承业; 苏承安/承安", LongNames, "苏家的长子后来离家经商"},
	} {
		list, got := peopleOf(t, "list.txt", []byte(c.text))
		if got != c.want || len(list.Warnings) != 1 || list.Warnings[0].Kind != c.doubt || list.Warnings[0].Others[0] != c.about {
			t.Errorf("%q\ngives %s, with doubts %v", c.text, got, list.Warnings)
		}
	}
	_, err := ReadPeopleList(t.Context(), "人物.txt", []byte(strings.Repeat("那一年春天来得很早，河边的柳树都发了芽。他回到了家乡。\n", 5)), ListOptions{})
	if failure, ok := errors.AsType[*Error](err); !ok || failure.Problem != NotAList {
		t.Errorf("prose gives %v", err)
	}
}

func TestADroppedListOfPeopleIsToldFromOtherFiles(t *testing.T) {
	for _, c := range []struct {
		name, text string
		want       bool
	}{
		{"a.csv", "姓名,别名\n裴峤,叔远", true},
		{"a.txt", "苏绾青 绾青\n韩夫人\n裴峤 叔远", true},
		{"a.txt", "Clara Brook, Clara\nMr. Pell", true},
		{"青溪人物表.txt", "苏绾青\n韩夫人", true},
		{"a.txt", "苏绾青\n韩夫人", false},
		{"人名停用词.txt", "苏绾青\n韩夫人", false},
		{"a.csv", "一个,一些,一切\n不但,不仅,不如", false},
		{"a.csv", "name,title,text\nPell,Spring,It rained all day.", false},
		{"小人物.txt", strings.Repeat("那一年春天来得很早，河边的柳树都发了芽。他回到了家乡。\n", 5), false},
	} {
		if got := IsPeopleList(t.Context(), c.name, []byte(c.text)); got != c.want {
			t.Errorf("%s with %q: got %v", c.name, c.text, got)
		}
	}
}

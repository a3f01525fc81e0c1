package locale

import (
	"encoding/json"
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const root = "../../.."

// literal evaluates a string literal, or a sum of them.
func literal(e ast.Expr) (string, bool) {
	switch e := e.(type) {
	case *ast.BasicLit:
		if e.Kind == token.STRING {
			return constant.StringVal(constant.MakeFromLiteral(e.Value, e.Kind, 0)), true
		}
	case *ast.BinaryExpr:
		left, leftOK := literal(e.X)
		right, rightOK := literal(e.Y)
		return left + right, leftOK && rightOK
	}
	return "", false
}

// sourceMessages returns every format given to T, N, M or E, with its place.
func sourceMessages(t *testing.T) map[string]string {
	t.Helper()
	formatArgument := map[string]int{"T": 0, "M": 0, "E": 0, "N": 2}
	messages := map[string]string{}
	files := token.NewFileSet()
	err := filepath.WalkDir(filepath.Join(root, "app"), func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, 0)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			call, ok := node.(*ast.CallExpr)
			if !ok {
				continue
			}
			selector, ok := call.Fun.(*ast.SelectorExpr)
			if !ok {
				continue
			}
			index, ok := formatArgument[selector.Sel.Name]
			if !ok || index >= len(call.Args) {
				continue
			}
			place := files.Position(call.Pos()).String()
			if format, ok := literal(call.Args[index]); ok {
				messages[format] = place
			} else {
				t.Errorf("%s: the format must be a literal, so that it can be translated", place)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return messages
}

var verb = regexp.MustCompile(`%[+#0-9.]*(?:\[(\d+)\])?([a-zA-Z%])`)

// verbs lists which argument each verb of a format takes, and how.
func verbs(format string) []string {
	var found []string
	next := 1
	for _, match := range verb.FindAllStringSubmatch(format, -1) {
		if match[2] == "%" {
			continue
		}
		if match[1] != "" {
			next, _ = strconv.Atoi(match[1])
		}
		found = append(found, strconv.Itoa(next)+match[2])
		next++
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func TestEveryMessageHasItsChinese(t *testing.T) {
	for format, place := range sourceMessages(t) {
		translated, ok := chineseMessages()[format]
		if !ok {
			t.Errorf("%s: no Chinese for %q", place, format)
		} else if !slices.Equal(verbs(format), verbs(translated)) {
			t.Errorf("%s: %q and %q take different arguments", place, format, translated)
		}
	}
}

func TestTranslationsAreUsedAndStandOnce(t *testing.T) {
	used := sourceMessages(t)
	files, _ := filepath.Glob(filepath.Join(root, "assets/translations/zh/*.json"))
	inFolders, _ := filepath.Glob("../*/*/zh.json")
	seen := map[string]string{}
	for _, file := range append(files, inFolders...) {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		var messages map[string]string
		if err := json.Unmarshal(data, &messages); err != nil {
			t.Fatalf("%s: %v", file, err)
		}
		name := filepath.ToSlash(file)
		for format := range messages {
			if _, ok := used[format]; !ok {
				t.Errorf("%s: %q is not used", name, format)
			}
			if other, ok := seen[format]; ok {
				t.Errorf("%s: %q is also in %s", name, format, other)
			}
			seen[format] = name
		}
	}
}

func TestMessagesNestAndGroupThousands(t *testing.T) {
	if got, want := English.T("%s: %d", M("%d left", 1200), 3), "1,200 left: 3"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got, want := English.N(1, "%d word", "%d words"), "1 word"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

package app_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const module = "github.com/wenmai/wenmai/"

// layers lists the top-level packages, and what each may import of ours besides itself.
var layers = map[string][]string{
	".":         {"app", "assets"},
	"assets":    {},
	"internal":  {},
	"importers": {"assets", "internal"},
	"modeling":  {},
	"widgets":   {"assets"},
	"app":       {"assets", "importers", "internal", "modeling", "widgets"},
}

func TestImportRules(t *testing.T) {
	imports := readImports(t)
	for pkg, list := range imports {
		if _, ok := layers[topLevel(pkg)]; !ok {
			t.Errorf("%s: no other Go package may stand at the top level", pkg)
		}
		for _, imported := range list {
			if rule := brokenRule(pkg, imported); rule != "" {
				t.Errorf("%s imports %s: %s", pkg, imported, rule)
			}
		}
	}

	if chain := chainToFyne(imports, "."); chain == nil {
		t.Error("the window seems to link no Fyne, so the imports were misread")
	}
	for _, pkg := range []string{"app/cmd/wenmai-cli", "widgets/chart"} {
		if imports[pkg] == nil {
			t.Errorf("%s was not found", pkg)
		}
		if chain := chainToFyne(imports, pkg); chain != nil {
			t.Errorf("%s must work with no display, but links Fyne: %s", pkg, strings.Join(chain, " → "))
		}
	}
}

// brokenRule returns the rule that forbids an import, or "" if none does.
func brokenRule(pkg, imported string) string {
	layer := topLevel(pkg)
	if ours, ok := strings.CutPrefix(imported, module); ok {
		switch {
		case topLevel(ours) != layer && !slices.Contains(layers[layer], topLevel(ours)):
			return layer + " may not depend on " + topLevel(ours)
		case ours == "modeling" && within(pkg, "modeling/internal"):
			return "modeling adapts its internal packages, never the reverse"
		}
		return ""
	}

	drawsOnScreen := pkg == "app" || within(pkg, "app/internal/ui") || layer == "widgets" && !within(pkg, "widgets/chart")
	standard := !strings.Contains(topLevel(imported), ".")
	switch {
	case within(imported, "fyne.io") && !drawsOnScreen:
		return "only app, app/internal/ui and widgets (but not its chart) use Fyne"
	case within(imported, "github.com/yanyiwu/gojieba") && !within(pkg, "importers/segment"):
		return "only importers/segment uses gojieba"
	case layer == "modeling" && within(imported, "os", "io/fs", "path", "embed", "net", "regexp", "text", "unicode"):
		return "modeling sees numbers, not files or text"
	case layer == "modeling" && !standard && !within(imported, "gonum.org/v1/gonum", "golang.org/x/sys", "golang.org/x/sync"):
		return "modeling uses only gonum, x/sys and x/sync"
	}
	return ""
}

// chainToFyne returns a chain of imports that leads from pkg to Fyne, if there is one.
func chainToFyne(imports map[string][]string, pkg string) []string {
	for _, imported := range imports[pkg] {
		if within(imported, "fyne.io") {
			return []string{pkg, imported}
		}
		if ours, ok := strings.CutPrefix(imported, module); ok {
			if chain := chainToFyne(imports, ours); chain != nil {
				return append([]string{pkg}, chain...)
			}
		}
	}
	return nil
}

// readImports maps each of our packages to its imports. It parses the files
// itself so that those for other systems count too; tests and build tools do not.
func readImports(t *testing.T) map[string][]string {
	t.Helper()
	imports := map[string][]string{}
	root := os.DirFS("..")
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		switch base := path.Base(name); {
		case err != nil || name == ".":
			return err
		case entry.IsDir() && (base == "testdata" || base[0] == '.' || base[0] == '_'):
			return fs.SkipDir
		case entry.IsDir() || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), path.Join("..", name), nil, parser.ImportsOnly|parser.ParseComments)
		if err != nil {
			return err
		}
		if isBuildTool(name, file) {
			return nil
		}
		list := imports[path.Dir(name)]
		for _, spec := range file.Imports {
			imported, err := strconv.Unquote(spec.Path.Value)
			if err != nil {
				return err
			}
			list = append(list, imported)
		}
		slices.Sort(list)
		imports[path.Dir(name)] = slices.Compact(list)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return imports
}

// isBuildTool reports whether a file belongs to a generator or the like, which
// no program links: a command in an internal folder, or one that builds ignore.
func isBuildTool(name string, file *ast.File) bool {
	if file.Name.Name == "main" && strings.Contains(name, "/internal/") {
		return true
	}
	return slices.ContainsFunc(file.Comments, func(group *ast.CommentGroup) bool {
		return slices.ContainsFunc(group.List, func(c *ast.Comment) bool { return c.Text == "//go:build ignore" })
	})
}

func topLevel(pkg string) string {
	first, _, _ := strings.Cut(pkg, "/")
	return first
}

// within reports whether pkg is one of the roots or lies below one.
func within(pkg string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return strings.HasPrefix(pkg+"/", root+"/") })
}

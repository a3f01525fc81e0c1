package main

import (
	"fmt"
	"go/types"
	"maps"
	"slices"
	"strings"
)

// userProgram returns a program that uses every function and type of the release.
// It stands for users' programs in the search for dead code.
func userProgram(released packageSet) string {
	var imports, uses strings.Builder
	for i, path := range slices.Sorted(maps.Keys(released)) {
		fmt.Fprintf(&imports, "\tp%d %q\n", i, released[path].Path())
		scope := released[path].Scope()
		for _, name := range scope.Names() {
			if !scope.Lookup(name).Exported() {
				continue
			}
			switch scope.Lookup(name).(type) {
			case *types.Func:
				fmt.Fprintf(&uses, "\t\tp%d.%s,\n", i, name)
			case *types.TypeName:
				fmt.Fprintf(&uses, "\t\tnew(p%d.%s),\n", i, name)
			}
		}
	}
	return "package main\n\nimport (\n" + imports.String() + ")\n\nfunc main() {\n\tprintln([]any{\n" + uses.String() + "\t})\n}\n"
}

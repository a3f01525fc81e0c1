package main

import (
	"errors"
	"fmt"
	"go/types"
	"slices"

	"golang.org/x/tools/go/packages"
)

// calledByName are the methods that libraries find by reflection or by an interface with no name.
var calledByName = []string{"Error", "Unwrap", "Is", "Run", "Validate", "AfterApply", "BeforeApply"}

// printUncalled lists the exported methods that only tests call, if anything does.
// The deadcode program passes over them, since reflection might reach them.
func printUncalled(root string, released packageSet) error {
	const mode = packages.NeedName | packages.NeedImports | packages.NeedTypes | packages.NeedSyntax | packages.NeedTypesInfo
	ours, err := packages.Load(&packages.Config{Dir: root, Mode: mode}, "./...")
	if err != nil {
		return err
	}
	if packages.PrintErrors(ours) > 0 {
		return errors.New("the packages do not compile")
	}
	calls := callsIn(ours)
	for _, p := range ours {
		for _, method := range exportedMethods(p.Types) {
			if !calls.reach(method) && !released.has(method) {
				fmt.Printf("%s: uncalled method: %s\n", p.Fset.Position(method.Pos()), method.Name())
			}
		}
	}
	return nil
}

func exportedMethods(p *types.Package) (methods []*types.Func) {
	for _, name := range p.Scope().Names() {
		typeName, isType := p.Scope().Lookup(name).(*types.TypeName)
		if !isType {
			continue
		}
		if named, ok := typeName.Type().(*types.Named); ok {
			methods = slices.AppendSeq(methods, named.Methods())
		}
	}
	return slices.DeleteFunc(methods, func(method *types.Func) bool { return !method.Exported() })
}

func (s packageSet) has(method *types.Func) bool {
	p := s[shortName(method.Pkg())]
	return p != nil && slices.ContainsFunc(exportedMethods(p), func(m *types.Func) bool { return m.FullName() == method.FullName() })
}

// calls holds the methods that our code names, and those that an interface may stand for.
type calls struct {
	direct      map[string]bool
	byInterface map[string][]*types.Signature
}

func callsIn(ours []*packages.Package) calls {
	c := calls{map[string]bool{}, map[string][]*types.Signature{}}
	imported := map[*types.Package]bool{}
	for _, p := range ours {
		for _, object := range p.TypesInfo.Uses {
			if function, ok := object.(*types.Func); ok {
				c.direct[function.Origin().FullName()] = true
			}
		}
		for _, value := range p.TypesInfo.Types {
			c.addInterface(value.Type)
		}
		for _, other := range p.Types.Imports() {
			imported[other] = true
		}
	}
	for p := range imported {
		for _, name := range p.Scope().Names() {
			c.addInterface(p.Scope().Lookup(name).Type())
		}
	}
	return c
}

func (c calls) addInterface(t types.Type) {
	face, ok := t.Underlying().(*types.Interface)
	if !ok {
		return
	}
	for method := range face.Methods() {
		if !slices.Contains(c.byInterface[method.Name()], method.Signature()) {
			c.byInterface[method.Name()] = append(c.byInterface[method.Name()], method.Signature())
		}
	}
}

// reach compares only the numbers of an interface's arguments and results, which suits generic ones too.
func (c calls) reach(method *types.Func) bool {
	own := method.Signature()
	return c.direct[method.FullName()] || slices.Contains(calledByName, method.Name()) ||
		slices.ContainsFunc(c.byInterface[method.Name()], func(s *types.Signature) bool {
			return s.Params().Len() == own.Params().Len() && s.Results().Len() == own.Results().Len()
		})
}

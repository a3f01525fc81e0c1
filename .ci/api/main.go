// Command api knows the exported Go names of Wenmai's release. Its commands are:
//
//	check     fail if apidiff finds a break, or an addition that added/ does not list
//	accept    list the present additions in added/
//	record    take the checkout's names for the release's
//	user      print a program that uses all of the release's names
//	uncalled  list the exported methods, apart from the release's, that no program calls
//
// It is a module of its own so that the product does not depend on apidiff.
package main

import (
	"flag"
	"fmt"
	"go/types"
	"log"
	"maps"
	"os"
	"slices"
	"strings"

	"golang.org/x/exp/apidiff"
)

const module = "github.com/wenmai/wenmai"

func main() {
	root := flag.String("root", "../..", "the checkout to read")
	flag.Parse()
	log.SetFlags(0)
	faults, err := run(flag.Arg(0), *root)
	if err != nil {
		log.Fatal(err)
	}
	for _, fault := range faults {
		fmt.Println(fault)
	}
	if len(faults) > 0 {
		os.Exit(1)
	}
}

func run(command, root string) (faults []string, err error) {
	if command == "record" {
		return nil, record(root)
	}
	released, err := readRelease()
	if err != nil {
		return nil, err
	}
	switch command {
	case "check", "accept":
		return check(root, released, command == "accept")
	case "user":
		_, err := fmt.Print(userProgram(released))
		return nil, err
	case "uncalled":
		return nil, printUncalled(root, released)
	}
	return nil, fmt.Errorf("no such command: %q", command)
}

func record(root string) error {
	present, err := loadPublic(root)
	if err != nil {
		return err
	}
	return writeRelease(present)
}

func check(root string, released packageSet, accept bool) (faults []string, err error) {
	present, err := loadPublic(root)
	if err != nil {
		return nil, err
	}
	faults, added := compare(released, present)
	if accept {
		return faults, writeAdded(added)
	}
	for _, name := range slices.Sorted(maps.Keys(added)) {
		listed, err := readAdded(name)
		if err != nil {
			return nil, err
		}
		for _, addition := range added[name] {
			if !slices.Contains(listed, addition) {
				faults = append(faults, name+": "+addition+" (move it under internal/, or run `make api-accept`)")
			}
		}
	}
	return faults, nil
}

// compare returns what would break a program written against the release, and each package's additions.
func compare(released, present packageSet) (breaks []string, added map[string][]string) {
	for name := range released {
		if present[name] == nil {
			breaks = append(breaks, name+": package removed (incompatible)")
		}
	}
	added = map[string][]string{}
	for name, now := range present {
		before := released[name]
		if before == nil {
			before = types.NewPackage(now.Path(), now.Name())
		}
		for _, change := range apidiff.Changes(before, now).Changes {
			switch {
			case name == "assets" && strings.HasPrefix(change.Message, "Version: value changed"):
			case change.Compatible:
				added[name] = append(added[name], change.Message)
			default:
				breaks = append(breaks, name+": "+change.Message+" (incompatible)")
			}
		}
	}
	slices.Sort(breaks)
	return breaks, added
}

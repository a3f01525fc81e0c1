// Gennotices gathers the licences of Wenmai, of Go and of every module that
// the programs link on Linux, Windows or macOS.
package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var (
	// noticePath matches a module's own licence and those of the C code and fonts that it bundles.
	noticePath = regexp.MustCompile(`(?i)(^|/)((un)?licen[cs]e|copying|notice)([-_][\w-]+)?(\.txt|\.md)?$|^THIRD_PARTY_LICENSES/`)
	// unlinkedFolders hold nothing that reaches a program.
	unlinkedFolders = []string{"cmd", "example", "examples", "test", "testdata"}
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: gennotices PROJECT-ROOT OUT-FOLDER")
	}
	if err := write(os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

func write(root, out string) error {
	own, err := os.ReadFile(filepath.Join(root, "LICENSE"))
	if err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(out, "wenmai.txt"), own, 0o644); err != nil {
		return err
	}
	modules, err := linkedModules(root)
	if err != nil {
		return err
	}
	goRoot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return err
	}
	goLicence, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(goRoot)), "LICENSE"))
	if err != nil {
		return err
	}

	var all notices
	all.add("Go", goLicence)
	for _, module := range slices.Sorted(maps.Keys(modules)) {
		if err := all.addModule(module, os.DirFS(modules[module])); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(out, "go-modules.txt"), all.bytes(), 0o644)
}

// linkedModules maps each module that the programs link to its folder.
func linkedModules(root string) (map[string]string, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Dir}}{{end}}{{end}}"
	modules := map[string]string{}
	for _, system := range []string{"linux", "windows", "darwin"} {
		list := exec.Command("go", "list", "-deps", "-f", format, ".", "./app/cmd/...")
		list.Dir, list.Stderr = root, os.Stderr
		list.Env = append(os.Environ(), "GOOS="+system, "CGO_ENABLED=1")
		out, err := list.Output()
		if err != nil {
			return nil, fmt.Errorf("listing the modules for %s: %w", system, err)
		}
		for line := range strings.Lines(string(out)) {
			if module, dir, ok := strings.Cut(strings.TrimSpace(line), "\t"); ok {
				modules[module] = dir
			}
		}
	}
	return modules, nil
}

// notices holds each distinct text once, with everything that it covers.
type notices struct {
	texts  []string
	covers map[string][]string
}

func (n *notices) add(source string, data []byte) {
	text := strings.Trim(strings.ReplaceAll(string(data), "\r\n", "\n"), "\n")
	if n.covers == nil {
		n.covers = map[string][]string{}
	}
	if n.covers[text] == nil {
		n.texts = append(n.texts, text)
	}
	n.covers[text] = append(n.covers[text], source)
}

func (n *notices) addModule(module string, files fs.FS) error {
	found := false
	err := fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && slices.Contains(unlinkedFolders, entry.Name()):
			return fs.SkipDir
		case entry.IsDir() || !noticePath.MatchString(path):
			return nil
		}
		data, err := fs.ReadFile(files, path)
		n.add(module+"/"+path, data)
		found = true
		return err
	})
	if err == nil && !found {
		return fmt.Errorf("%s has no licence file", module)
	}
	return err
}

func (n *notices) bytes() []byte {
	rule := strings.Repeat("=", 72)
	var out bytes.Buffer
	out.WriteString("Wenmai is built with the following software.\n")
	for _, text := range n.texts {
		fmt.Fprintf(&out, "\n%s\n%s\n%s\n\n%s\n", rule, strings.Join(n.covers[text], "\n"), rule, text)
	}
	return out.Bytes()
}

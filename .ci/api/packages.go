package main

import (
	"archive/zip"
	"bytes"
	"errors"
	"go/token"
	"go/types"
	"maps"
	"os"
	"slices"
	"strings"

	"golang.org/x/tools/go/gcexportdata"
	"golang.org/x/tools/go/packages"
)

// releaseFile is the release's export data, a part a package, kept so that the check needs no git history.
const releaseFile = "release.zip"

// packageSet holds packages by their path within the module.
type packageSet map[string]*types.Package

func (s packageSet) add(p *types.Package) { s[shortName(p)] = p }

func shortName(p *types.Package) string { return strings.TrimPrefix(p.Path(), module+"/") }

// loadPublic returns the packages of a checkout that another module can import.
func loadPublic(root string) (packageSet, error) {
	all, err := packages.Load(&packages.Config{Dir: root, Mode: packages.NeedName}, "./...")
	if err != nil {
		return nil, err
	}
	var paths []string
	for _, p := range all {
		if p.Name != "main" && !strings.Contains(p.PkgPath+"/", "/internal/") {
			paths = append(paths, p.PkgPath)
		}
	}
	loaded, err := packages.Load(&packages.Config{Dir: root, Mode: packages.NeedName | packages.NeedTypes}, paths...)
	if err != nil {
		return nil, err
	}
	if packages.PrintErrors(loaded) > 0 {
		return nil, errors.New("the packages do not compile")
	}
	public := packageSet{}
	for _, p := range loaded {
		public.add(p.Types)
	}
	return public, nil
}

func writeRelease(release packageSet) error {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range slices.Sorted(maps.Keys(release)) {
		part, err := archive.Create(name)
		if err != nil {
			return err
		}
		// An empty file set leaves out the positions, which would name this machine's folders.
		if err := gcexportdata.Write(part, token.NewFileSet(), release[name]); err != nil {
			return err
		}
	}
	if err := archive.Close(); err != nil {
		return err
	}
	return os.WriteFile(releaseFile, packed.Bytes(), 0o666)
}

func readRelease() (packageSet, error) {
	archive, err := zip.OpenReader(releaseFile)
	if err != nil {
		return nil, err
	}
	defer archive.Close()
	release := packageSet{}
	for _, file := range archive.File {
		part, err := file.Open()
		if err != nil {
			return nil, err
		}
		p, err := gcexportdata.Read(part, token.NewFileSet(), map[string]*types.Package{}, module+"/"+file.Name)
		if err := errors.Join(err, part.Close()); err != nil {
			return nil, err
		}
		release.add(p)
	}
	return release, nil
}

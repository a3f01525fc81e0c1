package main

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// addedFolder lists what has been exported since the release: a file a package, a line a name.
const addedFolder = "added"

func addedFile(name string) string {
	return filepath.Join(addedFolder, strings.ReplaceAll(name, "/", ".")+".txt")
}

func readAdded(name string) ([]string, error) {
	data, err := os.ReadFile(addedFile(name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return strings.Split(string(data), "\n"), err
}

func writeAdded(added map[string][]string) error {
	if err := os.RemoveAll(addedFolder); err != nil {
		return err
	}
	if err := os.Mkdir(addedFolder, 0o777); err != nil {
		return err
	}
	for name, additions := range added {
		slices.Sort(additions)
		if err := os.WriteFile(addedFile(name), []byte(strings.Join(additions, "\n")+"\n"), 0o666); err != nil {
			return err
		}
	}
	return nil
}

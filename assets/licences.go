package assets

import (
	"embed"
	"io/fs"
	"path"
)

//go:generate go run ./internal/gennotices .. licences

//go:embed licences
var licences embed.FS

// Licences returns, by name, the licence texts of Wenmai and of the fonts,
// dictionaries and Go modules that are built into it.
func Licences() ([]File, error) {
	var files []File
	err := fs.WalkDir(licences, "licences", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := licences.ReadFile(name)
		files = append(files, File{Name: path.Base(name), Data: data})
		return err
	})
	return files, err
}

// Package assets holds the files that are built into the programs.
package assets

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
)

//go:embed translations/zh/*.json
var translations embed.FS

// ChineseMessages maps each English message of the programs to its Chinese.
func ChineseMessages() (map[string]string, error) {
	files, err := fs.Glob(translations, "translations/zh/*.json")
	if err != nil {
		return nil, err
	}
	messages := map[string]string{}
	for _, file := range files {
		data, err := translations.ReadFile(file)
		if err != nil {
			return nil, err
		}
		if err := json.Unmarshal(data, &messages); err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
	}
	return messages, nil
}

//go:build !windows

package segment

import "os"

func temporaryFolders() []string { return []string{os.TempDir()} }

// narrowPath returns a spelling of a folder that C++ can open: here, any.
func narrowPath(folder string) (string, error) { return folder, nil }

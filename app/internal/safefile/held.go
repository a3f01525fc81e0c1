package safefile

import (
	"context"
	"os"
	"path/filepath"
	"time"

	"github.com/wenmai/wenmai/app/internal/locale"
)

// A virus scanner or a syncing program lets go of a file within heldTries pauses. Excel does not.
const (
	heldTries = 60
	heldPause = 50 * time.Millisecond
)

// whileHeld repeats an operation for as long as it meets a file that is briefly held.
func whileHeld(ctx context.Context, operation func() error) error {
	err := operation()
	for try := 1; try < heldTries && heldOpen(err) && ctx.Err() == nil; try++ {
		time.Sleep(heldPause)
		err = operation()
	}
	return err
}

// heldOpen says that Windows refused because a program has the file open.
func heldOpen(err error) bool {
	return isWindowsError(err, accessDenied, sharingViolation, lockViolation)
}

func openElsewhere(path string) *locale.Error {
	return locale.E("“%s” is open in Excel or another program. Close it there and try again, or choose another name.", path)
}

// checkUnlocked asks Windows itself whether a program has the file open.
func checkUnlocked(ctx context.Context, path string) error {
	err := whileHeld(ctx, func() error {
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return file.Close()
	})
	if isWindowsError(err, sharingViolation, lockViolation) {
		return openElsewhere(path).Because(err)
	}
	return nil
}

// checkUnmarked looks for the mark that Excel and LibreOffice put beside an open file.
// Outside Windows nothing else would stop the rename, and the next save in that
// program would undo it. An old mark is taken for one that a crash left.
func checkUnmarked(path string) error {
	folder, name := filepath.Split(path)
	for _, mark := range []string{"~$" + name, ".~lock." + name + "#"} {
		info, err := os.Lstat(filepath.Join(folder, mark))
		if err == nil && time.Since(info.ModTime()) < abandonedAfter {
			return locale.E("“%s” is open in Excel or another program. Close it there and try again, or choose another name. "+
				"If nothing has it open, delete the hidden file “%s” beside it.", path, mark)
		}
	}
	return nil
}

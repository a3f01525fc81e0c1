package safefile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"

	"github.com/wenmai/wenmai/app/internal/locale"
)

// Windows's system error codes, which package syscall does not all name.
const (
	accessDenied     syscall.Errno = 5
	sharingViolation syscall.Errno = 32
	lockViolation    syscall.Errno = 33
	handleDiskFull   syscall.Errno = 39
	diskFull         syscall.Errno = 112
)

func isWindowsError(err error, codes ...syscall.Errno) bool {
	for _, code := range codes {
		if runtime.GOOS == "windows" && errors.Is(err, code) {
			return true
		}
	}
	return false
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// Explain turns the system's reason for not writing path into a message with a way out.
func Explain(path string, err error) error {
	switch {
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT), isWindowsError(err, diskFull, handleDiskFull):
		return locale.E("The disk is full, so “%s” was not written. Free some space, or choose another disk.", path).Because(err)
	case errors.Is(err, fs.ErrNotExist) && !isFolder(filepath.Dir(path)), errors.Is(err, syscall.ENOTDIR):
		return locale.E("“%s” cannot be written, because the folder “%s” does not exist. Choose another folder.",
			filepath.Base(path), filepath.Dir(path)).Because(err)
	// Virtual and guarded folders refuse a new file by saying that it does not exist.
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS), errors.Is(err, fs.ErrNotExist):
		return locale.E("“%s” cannot be written, because the folder “%s” does not allow it. Choose another folder, such as Documents.",
			filepath.Base(path), filepath.Dir(path)).Because(err)
	}
	reason := err
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		reason = pathError.Err
	}
	return locale.E("“%s” could not be written (%v). Choose another name or folder.", path, reason).Because(err)
}

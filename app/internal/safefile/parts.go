package safefile

import (
	"context"
	"crypto/rand"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"
)

const (
	partPrefix, partSuffix = ".wenmai-", ".part"
	// abandonedAfter is far longer than any writer pauses.
	abandonedAfter = 24 * time.Hour
)

// localPrefix begins the names of this computer's parts. A cluster's nodes write to one folder.
var localPrefix = sync.OnceValue(func() string {
	host, _ := os.Hostname()
	return fmt.Sprintf("%s%08x-", partPrefix, crc32.ChecksumIEEE([]byte(host)))
})

// partName names a file that is being written, and says by which process.
func partName(pid int) string {
	return fmt.Sprintf("%s%d-%s%s", localPrefix(), pid, rand.Text()[:8], partSuffix)
}

// discard removes a part, if it is still there. One that stays is cleared by a later save.
func discard(part string) {
	_ = whileHeld(context.Background(), func() error { return os.Remove(part) })
}

// removeAbandoned clears away what killed writers have left.
func removeAbandoned(folder string) {
	parts, _ := fs.Glob(os.DirFS(folder), partPrefix+"*"+partSuffix)
	for _, name := range parts {
		if path := filepath.Join(folder, name); writerHasEnded(name) || isOld(path) {
			_ = os.Remove(path)
		}
	}
}

func isOld(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && time.Since(info.ModTime()) > abandonedAfter
}

func writerHasEnded(part string) bool {
	var pid int
	_, err := fmt.Sscanf(part, localPrefix()+"%d-", &pid)
	return err == nil && pid > 0 && hasEnded(pid)
}

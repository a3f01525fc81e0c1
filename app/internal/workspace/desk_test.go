package workspace

import (
	"io"
	"log"
	"os"
	"path/filepath"
	"testing"

	"go.uber.org/goleak"

	"github.com/wenmai/wenmai/app/internal/testkit"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/assets"
)

func TestMain(m *testing.M) {
	log.SetOutput(io.Discard)
	// Freeing the dictionary ends by itself, but on a busy machine later than goleak waits.
	goleak.VerifyTestMain(m, goleak.IgnoreTopFunction("github.com/yanyiwu/gojieba._Cfunc_FreeJieba"))
}

// desk is a workspace with a main loop, a folder, and a record of what it told the user.
type desk struct {
	*Workspace
	t        *testing.T
	loop     testkit.Loop
	folder   string
	failures []error
}

func newDesk(t *testing.T) *desk { return newDeskIn(t, t.TempDir()) }

func newDeskIn(t *testing.T, home string) *desk {
	d := &desk{t: t, loop: testkit.NewLoop(), folder: home}
	d.Workspace = New(home, d.loop.Post)
	d.OnNotice = func(n Notice) { d.failures = append(d.failures, n.Errors...) }
	t.Cleanup(d.Close)
	return d
}

// settle waits for every worker, and returns the failures since it last did.
func (d *desk) settle() []error {
	d.t.Helper()
	d.loop.Until(d.t, d.Idle)
	failures := d.failures
	d.failures = nil
	return failures
}

func (d *desk) succeed() {
	d.t.Helper()
	if failures := d.settle(); len(failures) > 0 {
		d.t.Fatal(failures)
	}
}

func (d *desk) file(name string, data []byte) string {
	d.t.Helper()
	path := filepath.Join(d.folder, name)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		d.t.Fatal(err)
	}
	return path
}

func (d *desk) novel() string { return d.file("novel.txt", assets.SampleNovel().Data) }

// quickly asks for a small, short fit.
func (d *desk) quickly(k int) {
	d.ChangeModel("", func(s *topics.Settings) { s.Topics, s.Iterations = k, 20 })
}

// fitted returns a desk with one result on the sample.
func fitted(t *testing.T) *desk {
	d := newDesk(t)
	d.quickly(4)
	d.AddSample()
	d.Run()
	d.succeed()
	return d
}

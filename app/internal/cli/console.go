package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/wenmai/wenmai/app/internal/explain"
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/importers"
)

// console is what every command works with: its context, language and two streams.
type console struct {
	locale.Locale
	ctx            context.Context
	stdout, stderr io.Writer
	progress       *progressLine
	json, printed  bool
	skipped        []skippedFile
	warned         []string
}

type skippedFile struct {
	Path    string `json:"path"`
	Message string `json:"message"`
}

// skippedFiles is a part of the result of every command that reads files.
type skippedFiles struct {
	Errors []skippedFile `json:"errors"`
}

func newConsole(ctx context.Context, stdout, stderr io.Writer) *console {
	c := &console{Locale: locale.System(), ctx: ctx, stdout: stdout, stderr: stderr}
	c.progress = newProgressLine(stderr, &c.Locale)
	return c
}

// tell writes a message to standard error.
func (c *console) tell(message string) {
	c.progress.clear()
	fmt.Fprintln(c.stderr, message)
}

func (c *console) warn(message string) {
	c.warned = append(c.warned, message)
	c.tell(c.T("Warning: %s", message))
}

// skip tells of files that could not be read, and keeps them for the JSON.
func (c *console) skip(failures []error) {
	for _, failure := range failures {
		file := skippedFile{Message: explain.Error(c.Locale, failure)}
		if cause, ok := errors.AsType[*importers.Error](failure); ok {
			file.Path = cause.Path
		}
		c.skipped = append(c.skipped, file)
		c.tell(file.Message)
	}
}

func (c *console) skippedFiles() skippedFiles { return skippedFiles{list(c.skipped)} }

// print writes a command's result: as JSON, or else as plain does.
func (c *console) print(result any, plain func(w io.Writer)) error {
	c.progress.clear()
	if c.json {
		return c.printJSON(result)
	}
	w := bufio.NewWriter(c.stdout)
	plain(w)
	return w.Flush()
}

func (c *console) printJSON(result any) error {
	c.printed = true
	encoder := json.NewEncoder(c.stdout)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(result)
}

// list makes an empty list [] in JSON, not null.
func list[T any](items []T) []T {
	if items == nil {
		return []T{}
	}
	return items
}

// Package cli is the command line. Results go to standard output, and progress
// and messages to standard error.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"reflect"
	"runtime/debug"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/wenmai/wenmai/app/internal/explain"
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/assets"
)

const program = "wenmai-cli"

// The exit statuses.
const (
	succeeded = iota
	failed
	calledWrongly
)

type commands struct {
	JSON    bool             `help:"Print the result as JSON."`
	Lang    *locale.Locale   `enum:"zh,en" placeholder:"zh|en" help:"Language of messages and exports. The default is the system's."`
	Version kong.VersionFlag `help:"Print the version."`

	Inspect inspectCommand `cmd:"" help:"Show how files and stop lists are read."`
	Cast    castCommand    `cmd:"" help:"List the characters."`
	Analyze analyzeCommand `cmd:"" aliases:"analyse" help:"Find the topics, and export them."`
	Choose  chooseCommand  `cmd:"" help:"Compare numbers of topics, and recommend one."`
	Infer   inferCommand   `cmd:"" help:"Place new text among a project's topics."`
	Export  exportCommand  `cmd:"" help:"Export a saved project."`
	Repeat  repeatCommand  `cmd:"" help:"Make a run again from the appendix of its methods paragraph, and check it."`
	Sweep   sweepCommand   `cmd:"" help:"Do many fits, here or on a Slurm cluster."`
}

// wrongCall is a failure that lies in the arguments, whatever the files hold.
type wrongCall struct{ error }

func (w wrongCall) Unwrap() error { return w.error }

// answered ends parsing once the help or the version has been printed.
type answered struct{}

// Main runs one command, and returns the exit status.
func Main(ctx context.Context, args []string, stdout, stderr io.Writer) (status int) {
	c := newConsole(ctx, stdout, stderr)
	defer func() {
		if value := recover(); value != nil && value != (answered{}) {
			c.tell(explain.Error(c.Locale, fmt.Errorf("%v\n%s", value, debug.Stack())))
			status = failed
		}
	}()

	var given commands
	given.Analyze.Model, given.Choose.Plan.Model, given.Sweep.Plan.Plan.Model = modelFlags(), modelFlags(), modelFlags()
	parser := kong.Must(&given, append(analysisCommands(),
		kong.Name(program),
		kong.Description("Find the themes of novels. A FILE may be a folder."),
		kong.Vars{"version": program + " " + assets.Version},
		settingVars(),
		kong.Writers(stdout, stderr),
		kong.Exit(func(int) { panic(answered{}) }),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.WithHyphenPrefixedParameters(true),
		kong.TypeMapper(reflect.TypeFor[string](), kong.MapperFunc(exactString)),
		kong.TypeMapper(reflect.TypeFor[[]float64](), kong.MapperFunc(signedNumbers)),
	)...)
	if len(args) == 0 {
		parser.Stdout, args, status = stderr, []string{"--help"}, calledWrongly
	}
	call, err := parser.Parse(args)
	if err != nil {
		c.tell(program + ": " + err.Error())
		c.tell(c.T("Add --help to see the commands and their flags."))
		return calledWrongly
	}
	c.json = given.JSON
	if given.Lang != nil {
		c.Locale = *given.Lang
	}
	return c.finish(call.Run(c))
}

// finish tells of a command's failure, and returns the exit status.
func (c *console) finish(err error) int {
	c.progress.clear()
	if err == nil {
		return succeeded
	}
	if c.json && !c.printed && len(c.skipped) > 0 {
		_ = c.printJSON(c.skippedFiles()) // The failure to tell of is the first one.
	}
	if !errors.Is(err, errNothingLoaded) {
		c.tell(explain.Error(c.Locale, err))
	}
	if _, wrong := errors.AsType[wrongCall](err); wrong {
		return calledWrongly
	}
	return failed
}

// exactString keeps an argument's bytes. Kong's own mapper would spoil a file name that is not UTF-8.
func exactString(ctx *kong.DecodeContext, target reflect.Value) error {
	token, err := ctx.Scan.PopValue("text")
	target.SetString(token.String())
	return err
}

// signedNumbers reads numbers between commas. Kong's own mapper would take a
// negative one for a flag, and so hide what is really wrong with it.
func signedNumbers(ctx *kong.DecodeContext, target reflect.Value) error {
	token, err := ctx.Scan.PopValue("number")
	if err != nil {
		return err
	}
	for text := range strings.SplitSeq(token.String(), ",") {
		number, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
		if err != nil {
			return fmt.Errorf("expected a number but got %q", text)
		}
		target.Set(reflect.Append(target, reflect.ValueOf(number)))
	}
	return nil
}

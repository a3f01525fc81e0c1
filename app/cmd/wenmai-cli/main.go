// Command wenmai-cli finds the themes of novels, with no display.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/wenmai/wenmai/app/internal/cli"
	"github.com/wenmai/wenmai/app/internal/memory"
)

func main() {
	memory.Tune()
	ctx, _ := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first Ctrl+C cancels, and a second one kills. SIGTERM only ever
	// cancels, as a job under Slurm gets it twice at once.
	context.AfterFunc(ctx, func() { signal.Reset(os.Interrupt) })
	os.Exit(cli.Main(ctx, os.Args[1:], os.Stdout, os.Stderr))
}

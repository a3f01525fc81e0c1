// Command wenmai-cli finds the themes of novels, with no display.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/wenmai/wenmai/app/internal/cli"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first Ctrl+C cancels, and a second one kills.
	context.AfterFunc(ctx, stop)
	os.Exit(cli.Main(ctx, os.Args[1:], os.Stdout, os.Stderr))
}

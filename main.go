// Wenmai finds the themes of novels. This program is its window; it takes
// texts, stop lists or a project as arguments.
package main

import (
	"embed"
	"os"

	"github.com/wenmai/wenmai/app"
)

//go:embed docs/guide*.md docs/images
var guide embed.FS

func main() {
	os.Exit(app.Run(os.Args[1:], guide))
}

// Wenmai finds the themes of novels. This program is its window; it takes
// texts, stop lists or a project as arguments.
package main

import (
	"os"

	"github.com/wenmai/wenmai/app"
)

func main() {
	os.Exit(app.Run(os.Args[1:]))
}

package assets

import _ "embed" // for the icon

//go:generate go run ./internal/genicon icon.svg icon.png ../packaging/windows/wenmai.ico ../packaging/macos/wenmai.icns

// Icon is the program's icon, a PNG 256 pixels square, drawn from icon.svg.
//
//go:embed icon.png
var Icon []byte

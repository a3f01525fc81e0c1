package assets

import _ "embed" // for the fonts

//go:generate /usr/bin/python3 fonts/subset.py

var (
	//go:embed fonts/WenmaiSans-Regular.otf
	regularFont []byte
	//go:embed fonts/WenmaiSans-Bold.otf
	boldFont []byte
)

// RegularFont returns an OpenType subset of Noto Sans CJK SC that covers Latin,
// Greek, and simplified and traditional Chinese. The bytes are the program's
// own and must not be changed.
func RegularFont() []byte { return regularFont }

// BoldFont returns the bold weight of [RegularFont], which has all of GBK and
// Big5 but not the rarer Han characters.
func BoldFont() []byte { return boldFont }

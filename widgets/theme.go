// Package widgets has Wenmai's Fyne widgets: charts, a heatmap, a table, wrapped
// text and a book reader. They take plain data and report through callbacks, and
// know no language. As with any Fyne widget, only the main goroutine may use them.
package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/wenmai/wenmai/assets"
	"github.com/wenmai/wenmai/widgets/chart"
)

// Appearance chooses between light and dark.
type Appearance int

// The appearances.
const (
	FollowSystem Appearance = iota
	Light
	Dark
)

// Colours that the theme has beyond Fyne's own.
const (
	ColorNameMuted fyne.ThemeColorName = "muted" // secondary text
	ColorNamePanel fyne.ThemeColorName = "panel" // behind side bars
)

var (
	regularFont = fyne.NewStaticResource("WenmaiSans-Regular.otf", assets.RegularFont())
	boldFont    = fyne.NewStaticResource("WenmaiSans-Bold.otf", assets.BoldFont())
)

// themeColors gives each colour as 0xRRGGBBAA, light and then dark.
var themeColors = map[fyne.ThemeColorName][2]uint32{
	theme.ColorNameBackground:          {0xFFFFFFFF, 0x1D2126FF},
	theme.ColorNameForeground:          {0x1F2429FF, 0xE6E9ECFF},
	ColorNameMuted:                     {0x5C6670FF, 0xA2ABB5FF},
	ColorNamePanel:                     {0xF4F6F8FF, 0x252A30FF},
	theme.ColorNameHeaderBackground:    {0xF4F6F8FF, 0x252A30FF},
	theme.ColorNameButton:              {0xE7EBEFFF, 0x353C45FF},
	theme.ColorNameDisabledButton:      {0xEEF1F3FF, 0x2A2F36FF},
	theme.ColorNameDisabled:            {0x737C86FF, 0x87909AFF},
	theme.ColorNamePlaceHolder:         {0x68727CFF, 0x939CA6FF},
	theme.ColorNameInputBackground:     {0xEDF0F3FF, 0x2D333BFF},
	theme.ColorNameInputBorder:         {0xA9B2BCFF, 0x5A636EFF},
	theme.ColorNameMenuBackground:      {0xFAFBFCFF, 0x2A3037FF},
	theme.ColorNameOverlayBackground:   {0xFFFFFFFF, 0x252A30FF},
	theme.ColorNameSeparator:           {0xDDE1E6FF, 0x3A414AFF},
	theme.ColorNamePrimary:             {0x2A6496FF, 0x7DB4E6FF},
	theme.ColorNameHyperlink:           {0x1F62A3FF, 0x8CC0F0FF},
	theme.ColorNameForegroundOnPrimary: {0xFFFFFFFF, 0x10202EFF},
	theme.ColorNameFocus:               {0x2A649640, 0x7DB4E648},
	theme.ColorNameSelection:           {0x2A7FD038, 0x7DB4E648},
	theme.ColorNameHover:               {0x1F242910, 0xFFFFFF14},
	theme.ColorNamePressed:             {0x1F242922, 0xFFFFFF28},
	theme.ColorNameError:               {0xB3261EFF, 0xF2938CFF},
	theme.ColorNameForegroundOnError:   {0xFFFFFFFF, 0x2B0F0DFF},
	theme.ColorNameWarning:             {0x955A00FF, 0xE8B35AFF},
	theme.ColorNameForegroundOnWarning: {0xFFFFFFFF, 0x2A1C04FF},
	theme.ColorNameSuccess:             {0x1C7447FF, 0x74CC9CFF},
	theme.ColorNameForegroundOnSuccess: {0xFFFFFFFF, 0x0C2417FF},
	theme.ColorNameScrollBar:           {0x1F242960, 0xFFFFFF60},
	theme.ColorNameScrollBarBackground: {0x1F24290C, 0xFFFFFF0C},
	theme.ColorNameShadow:              {0x0000002A, 0x00000066},
}

var themeSizes = map[fyne.ThemeSizeName]float32{
	theme.SizeNameText:            13,
	theme.SizeNameCaptionText:     11,
	theme.SizeNameSubHeadingText:  16,
	theme.SizeNameHeadingText:     22,
	theme.SizeNamePadding:         3,
	theme.SizeNameInnerPadding:    6,
	theme.SizeNameLineSpacing:     3,
	theme.SizeNameInlineIcon:      17,
	theme.SizeNameScrollBar:       10,
	theme.SizeNameScrollBarSmall:  5,
	theme.SizeNameInputRadius:     4,
	theme.SizeNameSelectionRadius: 4,
}

// NewTheme returns a compact theme with the bundled Chinese and Latin font,
// which the widgets here need in order to measure their text.
func NewTheme(appearance Appearance) fyne.Theme { return appTheme{appearance} }

type appTheme struct{ appearance Appearance }

func (t appTheme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	side := 0
	if t.appearance == Dark || t.appearance == FollowSystem && variant == theme.VariantDark {
		side = 1
	}
	pair, ok := themeColors[name]
	if !ok {
		return theme.DefaultTheme().Color(name, []fyne.ThemeVariant{theme.VariantLight, theme.VariantDark}[side])
	}
	return color.NRGBA{R: uint8(pair[side] >> 24), G: uint8(pair[side] >> 16), B: uint8(pair[side] >> 8), A: uint8(pair[side])}
}

func (appTheme) Font(style fyne.TextStyle) fyne.Resource {
	switch {
	case style.Symbol:
		return theme.DefaultTheme().Font(style)
	case style.Bold:
		return boldFont
	}
	return regularFont
}

func (appTheme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

func (appTheme) Size(name fyne.ThemeSizeName) float32 {
	if size, ok := themeSizes[name]; ok {
		return size
	}
	return theme.DefaultTheme().Size(name)
}

// ChartTheme returns the chart theme that matches the window just now, for
// colouring other things by topic.
func ChartTheme() chart.Theme {
	t, background := chart.Light(), themeColor(theme.ColorNameBackground)
	if chart.TextOn(background).R > 0 {
		t = chart.Dark()
	}
	t.Background = background
	return t
}

func themeColor(name fyne.ThemeColorName) color.NRGBA {
	return color.NRGBAModel.Convert(theme.Color(name)).(color.NRGBA)
}

package desktop

import (
	"context"
	"encoding/json"
	"image"
	"io"
	"log"
	"math"
	"os"
	"path/filepath"

	"github.com/wenmai/wenmai/app/internal/safefile"
)

const placementFile = "window.json"

// leastRoom is the size, before scaling, below which some view is too cramped to use.
var leastRoom = image.Pt(1180, 600)

// Placement is where the window was when it closed.
type Placement struct {
	// Frame is in the screen's coordinates, with the title bar. A maximised window goes back to it.
	Frame     image.Rectangle `json:"frame"`
	Maximised bool            `json:"maximised"`
}

// LoadPlacement returns the placement kept in home, or an empty one.
func LoadPlacement(home string) Placement {
	var p Placement
	data, err := os.ReadFile(filepath.Join(home, placementFile))
	if err != nil || json.Unmarshal(data, &p) != nil {
		return Placement{}
	}
	return p
}

// Save keeps the placement in home. A failure is only logged.
func (p Placement) Save(home string) {
	err := safefile.Write(context.Background(), filepath.Join(home, placementFile), func(w io.Writer) error {
		return json.NewEncoder(w).Encode(p)
	})
	if err != nil {
		log.Print(err)
	}
}

// Screen returns which of the screens' work areas holds most of the window, or else the first.
func (p Placement) Screen(areas []image.Rectangle) int {
	best, most := 0, 0
	for i, area := range areas {
		shared := area.Intersect(p.Frame)
		if shared.Dx()*shared.Dy() > most {
			best, most = i, shared.Dx()*shared.Dy()
		}
	}
	return best
}

// Within brings the window wholly into a work area. One that has no place yet is
// centred at the given size, and maximised if that does not fit.
func (p Placement) Within(area image.Rectangle, startSize image.Point) Placement {
	if p.Frame.Empty() {
		p.Frame = image.Rectangle{Max: startSize}.Add(area.Min.Add(area.Size().Sub(startSize).Div(2)))
		p.Maximised = !p.Frame.In(area)
	}
	size := image.Pt(min(p.Frame.Dx(), area.Dx()), min(p.Frame.Dy(), area.Dy()))
	corner := image.Pt(
		max(area.Min.X, min(p.Frame.Min.X, area.Max.X-size.X)),
		max(area.Min.Y, min(p.Frame.Min.Y, area.Max.Y-size.Y)))
	p.Frame = image.Rectangle{Min: corner, Max: corner.Add(size)}
	return p
}

// UsableScale returns the scale that was asked for or, if the views would not fit
// a work area at that, the largest at which they do. It never shrinks them below 1.
func UsableScale(asked float64, area image.Point) float64 {
	const titleBar = 30
	largest := min(float64(area.X)/float64(leastRoom.X), float64(area.Y)/float64(leastRoom.Y+titleBar))
	// Fyne scales in tenths.
	return min(asked, max(1, math.Floor(10*largest)/10))
}

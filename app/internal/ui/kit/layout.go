package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Toolbar is the row of controls above a view.
func Toolbar(controls ...fyne.CanvasObject) fyne.CanvasObject {
	return container.NewPadded(Row(controls...))
}

// Fill replaces what a container holds.
func Fill(c *fyne.Container, objects ...fyne.CanvasObject) {
	c.Objects = objects
	c.Refresh()
}

// Row sets controls side by side.
func Row(objects ...fyne.CanvasObject) *fyne.Container { return container.NewHBox(objects...) }

// Column stacks objects with no gap, as paragraphs bring their own margins.
func Column(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(0), objects...)
}

// Under puts a view below its controls, and gives it the rest of the room.
func Under(top, view fyne.CanvasObject) *fyne.Container {
	return container.NewBorder(top, nil, nil, nil, view)
}

// Beside puts a panel of a fixed width to the right of a view.
func Beside(view fyne.CanvasObject, width float32, panel fyne.CanvasObject) *fyne.Container {
	side := container.NewBorder(nil, nil, widget.NewSeparator(), nil, Sized(width, 0, panel))
	return container.NewBorder(nil, nil, nil, side, view)
}

// Scrolled lets a panel scroll, with room for the bar.
func Scrolled(content fyne.CanvasObject) *container.Scroll {
	return container.NewVScroll(container.New(layout.NewCustomPaddedLayout(0, 0, 0, 6), content))
}

// Sized fixes an object's width and, unless it is 0, its height.
func Sized(width, height float32, o fyne.CanvasObject) *fyne.Container {
	return container.New(fixedSize{width, height}, o)
}

type fixedSize fyne.Size

func (f fixedSize) MinSize(objects []fyne.CanvasObject) fyne.Size {
	if f.Height == 0 {
		return fyne.NewSize(f.Width, objects[0].MinSize().Height)
	}
	return fyne.Size(f)
}

func (fixedSize) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

// CloseTogether stacks paragraphs as lines of one, without the margins between them.
func CloseTogether(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(-theme.InnerPadding()), objects...)
}

// Layered gives several views the same room, for one to be shown at a time.
func Layered(views ...fyne.CanvasObject) *fyne.Container { return container.NewStack(views...) }

// DetailWidth is the width of a panel of particulars beside a view.
const DetailWidth = 310

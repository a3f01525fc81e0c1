package ui

import (
	"cmp"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	native "fyne.io/fyne/v2/driver"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/desktop"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
	"github.com/wenmai/wenmai/widgets"
)

// Pick implements kit.Host.
func (w *Window) Pick(p desktop.Pick, picked func(paths []string)) {
	home, _ := os.UserHomeDir()
	p.Folder = w.prefs.Folder
	if !isFolder(p.Folder) {
		p.Folder = cmp.Or(home, ".")
	}
	done := func(paths []string) {
		w.rememberFolder(paths[0])
		if p.Kind == desktop.PickNewFile {
			w.confirmNewFile(p, paths[0], picked)
		} else {
			picked(paths)
		}
	}
	if desktop.HasDialogs {
		w.askSystem(p, done)
	} else {
		showPicker(w, p, done)
	}
}

// askSystem opens the system's own dialog, and falls back on ours if that fails.
func (w *Window) askSystem(p desktop.Pick, done func([]string)) {
	if window, ok := w.window.(native.NativeWindow); ok {
		window.RunNative(func(context any) {
			handles, _ := context.(native.WindowsWindowContext)
			p.Owner = handles.HWND
		})
	}
	w.dialogs.System = true
	go func() {
		paths, err := p.Ask()
		w.post(func() {
			w.dialogs.System = false
			if err != nil {
				log.Print(err)
				showPicker(w, p, done)
			} else if len(paths) > 0 {
				done(paths)
			}
		})
	}()
}

// rememberFolder has the next dialog open beside a file, or in a folder.
func (w *Window) rememberFolder(path string) {
	if !isFolder(path) {
		path = filepath.Dir(path)
	}
	absolute, err := filepath.Abs(path)
	if err == nil && absolute != w.prefs.Folder {
		w.prefs.Folder = absolute
		w.prefs.Save()
	}
}

// confirmNewFile completes a name, and asks before replacing a file unless the system's dialog has.
func (w *Window) confirmNewFile(p desktop.Pick, typed string, picked func([]string)) {
	path := typed
	if !hasExtension(path, p.Extensions) {
		path += "." + p.Extensions[0]
	}
	proceed := func() { picked([]string{path}) }
	if _, err := os.Stat(path); err != nil || desktop.HasDialogs && path == typed {
		proceed()
		return
	}
	kit.Ask(w, w.l.T("Replace the file?"), kit.DialogWidth, widgets.NewParagraph(w.l.T("“%s” exists already.", filepath.Base(path))),
		kit.CancelAnswer(w), kit.Answer{Label: w.l.T("Replace"), Do: proceed})
}

func hasExtension(name string, extensions []string) bool {
	return slices.ContainsFunc(extensions, func(e string) bool { return strings.EqualFold("."+e, filepath.Ext(name)) })
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// picker is the file dialog where the system's cannot be used. Fyne's own takes
// one file only, and empties a file as soon as it is chosen for saving.
type picker struct {
	desktop.Pick
	w       *Window
	folders []string
	files   []string
	ticked  []string
	place   *widgets.Paragraph
	empty   *widgets.Paragraph
	problem *widgets.Paragraph
	name    *kit.Entry
	list    *widget.List
}

func showPicker(w *Window, request desktop.Pick, done func([]string)) {
	p := &picker{Pick: request, w: w, place: widgets.NewParagraph(""), problem: kit.Caution("")}
	p.place.MaxLines = 1
	p.empty = kit.Hint(w.l.T("This folder has no file of the right kind. Go up, or type a path."))
	p.name = kit.NewEntry(w, w.l.T("Click above, or type a name or a path"), nil)
	p.name.SetText(request.Name)
	p.list = widget.NewList(func() int { return len(p.folders) + len(p.files) },
		func() fyne.CanvasObject {
			label := widget.NewLabel("")
			label.Truncation = fyne.TextTruncateEllipsis
			return container.NewBorder(nil, nil, widget.NewIcon(nil), nil, label)
		}, p.showItem)
	p.list.OnSelected = p.tapItem
	p.list.HideSeparators = true
	home, _ := os.UserHomeDir()
	top := container.NewBorder(nil, nil, kit.Row(
		widget.NewButtonWithIcon(w.l.T("Up"), theme.MoveUpIcon(), func() { p.enter(filepath.Dir(p.Folder)) }),
		widget.NewButtonWithIcon(w.l.T("Home folder"), theme.HomeIcon(), func() { p.enter(home) }),
	), nil, p.place)
	p.enter(request.Folder)

	label := map[desktop.PickKind]string{
		desktop.PickFiles: w.l.T("Open"), desktop.PickFolder: w.l.T("Choose this folder"), desktop.PickNewFile: w.l.T("Save"),
	}[request.Kind]
	var paths []string
	body := container.NewPadded(container.NewVBox(top, kit.Sized(0, 340, container.NewStack(p.list, container.NewPadded(kit.Column(p.empty)))), p.name, p.problem))
	kit.Ask(w, request.Title, 660, body, kit.CancelAnswer(w), kit.Answer{
		Label:   label,
		Allowed: func() bool { paths = p.chosen(); return len(paths) > 0 },
		Do:      func() { done(paths) },
	})
	w.window.Canvas().Focus(p.name)
	p.name.TypedShortcut(&fyne.ShortcutSelectAll{})
}

func (p *picker) enter(folder string) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		kit.SetText(p.problem, p.w.l.T("The folder “%s” cannot be opened.", folder))
		return
	}
	p.Folder, p.folders, p.files, p.ticked = folder, nil, nil, nil
	for _, entry := range entries {
		switch name := entry.Name(); {
		case strings.HasPrefix(name, "."):
		case entry.IsDir() || entry.Type()&os.ModeSymlink != 0 && isFolder(filepath.Join(folder, name)):
			p.folders = append(p.folders, name)
		case p.Kind != desktop.PickFolder && hasExtension(name, p.Extensions):
			p.files = append(p.files, name)
		}
	}
	kit.SetText(p.problem, "")
	kit.SetVisible(p.empty, p.Kind == desktop.PickFiles && len(p.folders)+len(p.files) == 0)
	p.place.SetText(folder)
	p.list.Refresh()
	p.list.ScrollToTop()
}

func (p *picker) showItem(i widget.ListItemID, item fyne.CanvasObject) {
	name, icon := "", theme.FolderIcon()
	switch file := i - len(p.folders); {
	case file < 0:
		name = p.folders[i]
	case p.Kind != desktop.PickFiles:
		name, icon = p.files[file], theme.FileIcon()
	case slices.Contains(p.ticked, p.files[file]):
		name, icon = p.files[file], theme.NewPrimaryThemedResource(theme.CheckButtonCheckedIcon())
	default:
		name, icon = p.files[file], theme.CheckButtonIcon()
	}
	parts := item.(*fyne.Container).Objects
	parts[0].(*widget.Label).SetText(name)
	parts[1].(*widget.Icon).SetResource(icon)
}

func (p *picker) tapItem(i widget.ListItemID) {
	p.list.UnselectAll()
	switch file := i - len(p.folders); {
	case file < 0:
		p.enter(filepath.Join(p.Folder, p.folders[i]))
	case p.Kind == desktop.PickNewFile:
		p.name.SetText(p.files[file])
	case slices.Contains(p.ticked, p.files[file]):
		p.ticked = slices.DeleteFunc(p.ticked, func(name string) bool { return name == p.files[file] })
	case p.Single:
		p.ticked = []string{p.files[file]}
	default:
		p.ticked = append(p.ticked, p.files[file])
	}
	p.list.Refresh()
	p.w.window.Canvas().Focus(p.name)
}

// chosen returns the paths that the dialog stands for. A typed folder is entered, unless folders are asked for.
func (p *picker) chosen() []string {
	var paths []string
	for _, name := range p.ticked {
		paths = append(paths, filepath.Join(p.Folder, name))
	}
	typed := strings.TrimSpace(p.name.Text)
	if typed == "" && p.Kind != desktop.PickFolder {
		return paths
	}
	if !filepath.IsAbs(typed) {
		typed = filepath.Join(p.Folder, typed)
	}
	if p.Kind != desktop.PickFolder && isFolder(typed) {
		p.enter(typed)
		p.name.SetText(p.Name)
		return nil
	}
	return append(paths, typed)
}

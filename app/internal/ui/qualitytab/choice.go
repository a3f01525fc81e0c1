package qualitytab

import (
	"context"
	"path/filepath"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/analyses/choosing"
	"github.com/wenmai/wenmai/app/internal/desktop"
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/progress"
	"github.com/wenmai/wenmai/app/internal/sweep"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/app/internal/topics/tuning"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
	"github.com/wenmai/wenmai/app/internal/views"
	"github.com/wenmai/wenmai/app/internal/workspace"
	"github.com/wenmai/wenmai/widgets"
)

// newChoiceView weighs numbers of topics, or the preset priors, against each other.
func newChoiceView(h kit.Host) kit.View {
	l, r, figure := h.Locale(), &kit.RunView{Host: h}, kit.NewFigureView(h)
	candidates, recommendation, adopt := kit.NewEntry(h, "", nil), widgets.NewParagraph(""), kit.Row()
	withPlan := func(use func(tuning.Plan)) func() {
		return func() {
			var topics []int
			for _, typed := range kit.TypedWords(candidates.Text) {
				count, ok := kit.TypedCount(typed)
				if !ok {
					kit.Fail(h, locale.E("Give the numbers of topics to try, such as 5, 10, 20."))
					return
				}
				topics = append(topics, count)
			}
			run := h.Workspace().Project().Run()
			use(tuning.TopicsPlan(run.Prepared, run.Settings, nil, topics))
		}
	}
	try := kit.PrimaryButton(l.T("Try them"), theme.MediaPlayIcon(), withPlan(h.Workspace().Weigh))
	priors := widget.NewButton(l.T("Compare the priors"), func() {
		run := h.Workspace().Project().Run()
		settings := run.Settings
		settings.Topics = run.Topics()
		h.Workspace().Weigh(tuning.PriorsPlan(settings))
	})
	cluster := widget.NewButton(l.T("For a cluster…"), withPlan(func(plan tuning.Plan) { writeSweep(h, plan) }))
	waiting := kit.EmptyView(l.T("Wenmai fits each number of topics several times, and shows how well each predicts passages that it has not seen, and how well its topics hold."))
	var text kit.Memo
	r.Draw = func(run *topics.Run, _ views.RunView, _ workspace.Selection) {
		if text.Changed(run.Prepared) {
			var suited []string
			for _, topics := range tuning.SuitedRange(run.Prepared) {
				suited = append(suited, strconv.Itoa(topics))
			}
			candidates.SetText(strings.Join(suited, ", "))
		}
		kit.SetVisible(priors, run.Method().Priors)
		kit.SetVisible(waiting, run.Tuning == nil)
		kit.SetVisible(figure.Content, run.Tuning != nil)
		if run.Tuning == nil {
			kit.SetText(recommendation, "")
			kit.Fill(adopt)
			return
		}
		v := choosing.Of(run.Tuning, l)
		kit.SetText(recommendation, v.Recommendation())
		buttons := []fyne.CanvasObject{widget.NewLabel(l.T("Use:"))}
		for i := range run.Tuning.Candidates {
			button := widget.NewButton(v.Candidate(i), func() { h.Workspace().Adopt(i) })
			if v.Recommends(i) {
				button.Importance = widget.HighImportance
			}
			c := run.Tuning.Candidates[i]
			if c.Method == run.Model.Method && c.Topics == run.Topics() && c.Settings.Prior == run.Settings.Prior {
				button.Icon = theme.ConfirmIcon()
			}
			buttons = append(buttons, button)
		}
		kit.Fill(adopt, buttons...)
		figure.Table = v.Table
		figure.Draw(kit.OfRun(run), nil, kit.Infallible(func() present.Figure {
			plot := v.Figure()
			plot.Reading = l.T("Click a point or a bar to use that fit.") // The recommendation stands above.
			return plot
		}))
	}
	controls := kit.Toolbar(widget.NewLabel(l.T("Numbers of topics")), kit.Sized(240, 0, candidates), try, priors, cluster)
	top := kit.Column(controls, recommendation, container.NewHScroll(container.NewPadded(adopt)))
	return whileIdle(kit.Under(top, kit.Layered(figure.Content, waiting)), r, try, priors)
}

// writeSweep writes a plan as a folder that a Slurm cluster can run.
func writeSweep(h kit.Host, plan tuning.Plan) {
	p := h.Workspace().Project()
	h.Pick(desktop.Pick{Kind: desktop.PickFolder, Title: h.Locale().T("Where shall the folder for the cluster go?")}, func(paths []string) {
		folder := kit.FreshFolder(paths[0], kit.ProjectName(h)+" sweep")
		h.Workspace().Export(folder, func(ctx context.Context, report progress.Reporter) error {
			return sweep.Write(ctx, folder, p, p.Run().Prepared, plan, report)
		})
		kit.Ask(h, h.Locale().T("For a cluster…"), kit.DialogWidth, widgets.NewParagraph(
			h.Locale().T("Copy the folder “%s” to the cluster, and follow the lines at the top of job.sbatch in it. That gives a project which opens here.", filepath.Base(folder))),
			kit.Answer{Label: h.Locale().T("OK")})
	})
}

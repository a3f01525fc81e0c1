package ui

import (
	"context"
	"path/filepath"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/desktop"
	"github.com/wenmai/wenmai/app/internal/findings"
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/app/internal/sweep"
	"github.com/wenmai/wenmai/app/internal/workspace"
	"github.com/wenmai/wenmai/widgets"
)

// newChoiceView weighs numbers of topics, or the preset priors, against each other.
func newChoiceView(w *Window) view {
	l, r, figure := w.l, &resultView{w: w}, newFigureView(w)
	candidates, recommendation, adopt := w.entry("", nil), widgets.NewParagraph(""), row()
	withPlan := func(use func(pipeline.Plan)) func() {
		return func() {
			var topics []int
			for _, typed := range typedWords(candidates.Text) {
				count, ok := typedCount(typed)
				if !ok {
					w.fail(locale.E("Give the numbers of topics to try, such as 5, 10, 20."))
					return
				}
				topics = append(topics, count)
			}
			run := w.ws.Project().Run()
			use(pipeline.TopicsPlan(run.Prepared, run.Settings, nil, topics))
		}
	}
	try := primaryButton(l.T("Try them"), theme.MediaPlayIcon(), withPlan(w.ws.Weigh))
	priors := widget.NewButton(l.T("Compare the priors"), func() {
		run := w.ws.Project().Run()
		settings := run.Settings
		settings.Topics = run.Topics()
		w.ws.Weigh(pipeline.PriorsPlan(settings))
	})
	cluster := widget.NewButton(l.T("For a cluster…"), withPlan(w.writeSweep))
	waiting := emptyView(l.T("Wenmai fits each number of topics several times, and recommends the one whose topics predict best, hang together and come back."))
	var text memo
	r.draw = func(run *pipeline.Run, _ findings.View, _ workspace.Selection) {
		if text.changed(run.Prepared) {
			var suited []string
			for _, topics := range pipeline.SuitedRange(run.Prepared) {
				suited = append(suited, strconv.Itoa(topics))
			}
			candidates.SetText(strings.Join(suited, ", "))
		}
		setVisible(priors, run.Method().Priors)
		setVisible(waiting, run.Choice == nil)
		if setVisible(figure.content, run.Choice != nil); run.Choice == nil {
			setText(recommendation, "")
			fill(adopt)
			return
		}
		v := findings.OfChoice(run.Choice, l)
		setText(recommendation, v.Recommendation())
		buttons := []fyne.CanvasObject{widget.NewLabel(l.T("Use:"))}
		for i := range run.Choice.Candidates {
			button := widget.NewButton(v.Candidate(i), func() { w.ws.Adopt(i) })
			if i == run.Choice.Recommended {
				button.Importance = widget.HighImportance
			}
			if c := run.Choice.Candidates[i]; c.Method == run.Model.Method && c.Topics == run.Topics() && c.Settings.Prior == run.Settings.Prior {
				button.Icon = theme.ConfirmIcon()
			}
			buttons = append(buttons, button)
		}
		fill(adopt, buttons...)
		figure.table = v.Table
		figure.draw(run, nil, sure(func() findings.Figure {
			plot := v.Figure()
			plot.Reading = l.T("Click a point or a bar to use that fit.") // The recommendation stands above.
			return plot
		}))
	}
	controls := toolbar(widget.NewLabel(l.T("Numbers of topics")), sized(240, 0, candidates), try, priors, cluster)
	top := column(controls, recommendation, container.NewHScroll(container.NewPadded(adopt)))
	return whileIdle(under(top, layered(figure.content, waiting)), r, try, priors)
}

// writeSweep writes a plan as a folder that a Slurm cluster can run.
func (w *Window) writeSweep(plan pipeline.Plan) {
	p := w.ws.Project()
	w.pick(desktop.Pick{Kind: desktop.PickFolder, Title: w.l.T("Where shall the folder for the cluster go?")}, func(paths []string) {
		folder := freshFolder(paths[0], w.projectName()+" sweep")
		w.ws.Export(folder, func(ctx context.Context, report pipeline.Reporter) error {
			return sweep.Write(ctx, folder, p, p.Run().Prepared, plan, report)
		})
		w.ask(w.l.T("For a cluster…"), dialogWidth, widgets.NewParagraph(
			w.l.T("Copy the folder “%s” to the cluster, and follow the lines at the top of job.sbatch in it. That gives a project which opens here.", filepath.Base(folder))),
			answer{label: w.l.T("OK")})
	})
}

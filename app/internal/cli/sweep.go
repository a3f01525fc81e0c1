package cli

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/project"
	"github.com/wenmai/wenmai/app/internal/sweep"
)

type sweepCommand struct {
	Plan    sweepPlanCommand    `cmd:"" help:"Prepare the texts once, and write a folder with the tasks and a script for Slurm."`
	Tasks   sweepRunCommand     `cmd:"" name:"run" help:"Do a sweep's unfinished tasks on this computer."`
	Collect sweepCollectCommand `cmd:"" help:"Merge a sweep's results into a project, or name the unfinished tasks."`
}

type sweepPlanCommand struct {
	Dir  string    `required:"" aliases:"out" placeholder:"DIR" help:"The folder to write."`
	Plan planFlags `embed:""`
}

func (cmd *sweepPlanCommand) Run(c *console) error {
	if err := checkFolder(cmd.Dir); err != nil {
		return err
	}
	p, prepared, plan, err := cmd.Plan.plan(c, nil, true)
	if err != nil {
		return err
	}
	if err := sweep.Write(c.ctx, cmd.Dir, p, prepared, plan, c.report); err != nil {
		return err
	}
	result := struct {
		Tasks   int    `json:"tasks"`
		Command string `json:"command"`
		skippedFiles
	}{len(plan.Tasks()), sweep.SubmitCommand(cmd.Dir), c.skippedFiles()}
	return c.print(result, func(w io.Writer) {
		fmt.Fprintln(w, c.T("Tasks planned: %d.", result.Tasks))
		c.printWaysToRun(w, cmd.Dir, result.Command)
	})
}

func (c *console) printWaysToRun(w io.Writer, folder, submit string) {
	fmt.Fprintf(w, "%s\n  %s\n", c.T("To submit them to Slurm:"), submit)
	fmt.Fprintf(w, "%s\n  %s\n", c.T("To do them on this computer:"), sweep.LocalCommand(folder))
}

type sweepRunCommand struct {
	Dir     string `arg:"" name:"DIR" help:"The sweep's folder."`
	Task    []int  `placeholder:"N" help:"Do only these tasks, as tasks.tsv numbers them."`
	Threads *int   `placeholder:"N" help:"Cores to use; the default is all."`
}

func (cmd *sweepRunCommand) Run(c *console) error {
	if err := atLeast("--threads", cmd.Threads, 0); err != nil {
		return err
	}
	if _, err := exec.LookPath("sbatch"); err == nil && len(cmd.Task) == 0 && os.Getenv("SLURM_JOB_ID") == "" {
		c.tell(c.T("This computer has Slurm, and may be a shared one. To leave the work to the cluster, press Ctrl+C and run: %s", sweep.SubmitCommand(cmd.Dir)))
	}
	done, finished, err := sweep.Run(c.ctx, cmd.Dir, cmd.Task, valueOf(cmd.Threads), c.report)
	if err != nil && c.ctx.Err() != nil {
		return locale.E("Stopped. The tasks that had finished are kept, and the same command does the rest.").Because(err)
	} else if err != nil {
		return err
	}
	return c.print(map[string]int{"done": done, "skipped": finished}, func(w io.Writer) {
		fmt.Fprintln(w, c.T("Tasks done now: %d. Finished before: %d.", done, finished))
	})
}

type sweepCollectCommand struct {
	Dir    string      `arg:"" name:"DIR" help:"The sweep's folder. The project is DIR/result.wenmai, unless --out names one."`
	Output outputFlags `embed:"" group:"Output of the recommended fit"`
}

type unfinishedTask struct {
	Task    int         `json:"task"`
	State   sweep.State `json:"state"`
	Message string      `json:"message"`
}

func (cmd *sweepCollectCommand) Run(c *console) error {
	if err := cmd.Output.check(); err != nil {
		return err
	}
	if !cmd.Output.savesProject() {
		cmd.Output.Out = append(cmd.Output.Out, filepath.Join(cmd.Dir, "result"+project.Extension))
	}
	p, unfinished, err := sweep.Collect(c.ctx, cmd.Dir, c.report)
	if err != nil {
		return err
	}
	if len(unfinished) > 0 {
		if err := c.printUnfinished(cmd.Dir, unfinished); err != nil {
			return err
		}
		return locale.E("Tasks still unfinished: %d. Nothing was written; collect again once they are done.", len(unfinished))
	}
	if err := cmd.Output.write(c, p, nil); err != nil {
		return err
	}
	return c.printTuning(p.Run().Tuning)
}

func (c *console) printUnfinished(folder string, unfinished []sweep.Unfinished) error {
	result := struct {
		Unfinished []unfinishedTask `json:"unfinished"`
		Command    string           `json:"command"`
	}{Command: sweep.SubmitCommand(folder, unfinished...)}
	for _, task := range unfinished {
		message := c.T("Task %d (%s): %s", task.Number, task.Task, task.Reason)
		result.Unfinished = append(result.Unfinished, unfinishedTask{task.Number, task.State, message})
	}
	return c.print(result, func(w io.Writer) {
		for _, task := range result.Unfinished {
			fmt.Fprintln(w, task.Message)
		}
		c.printWaysToRun(w, folder, result.Command)
	})
}

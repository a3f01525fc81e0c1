package cli

import (
	"context"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/project"
	"github.com/wenmai/wenmai/app/internal/recipe"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/assets"
	"github.com/wenmai/wenmai/importers"
)

type repeatCommand struct {
	Appendix string      `arg:"" name:"METHODS" help:"A text, report or document with the appendix of a methods paragraph in it."`
	Files    []string    `arg:"" name:"FILE" help:"The texts that it names, or folders of them."`
	Output   outputFlags `embed:"" group:"Output"`
}

func (cmd *repeatCommand) Run(c *console) error {
	if err := cmd.Output.check(); err != nil {
		return err
	}
	followed, err := readRecipe(c.ctx, cmd.Appendix)
	if err != nil {
		return err
	}
	if followed.Version != assets.Version {
		c.warn(c.T("The run was made by Wenmai %s, and this is %s, which may read and fit otherwise.", followed.Version, assets.Version))
	}
	p, run, err := cmd.follow(c, followed)
	if err != nil {
		return err
	}
	if err := cmd.Output.write(c, p.WithResult(run, p.WordSettings()), nil); err != nil {
		return err
	}
	if err := c.printRun(run); err != nil {
		return err
	}
	if found := recipe.Fingerprint(run); found != followed.Result {
		return locale.E("The topics are not those of the appendix: their fingerprint is %s, not %s. Check that the appendix is whole, and that the version of Wenmai and the kind of processor are the same.", found, followed.Result)
	}
	c.tell(c.T("The topics are those of the appendix: their fingerprint is the same."))
	return nil
}

func readRecipe(ctx context.Context, path string) (recipe.Recipe, error) {
	data, err := importers.Load(path)
	if err != nil {
		return recipe.Recipe{}, err
	}
	document, err := importers.Read(ctx, path, data, importers.Options{Verbatim: true})
	if err != nil {
		return recipe.Recipe{}, err
	}
	return recipe.Parse(path, document.Text)
}

func (cmd *repeatCommand) follow(c *console, followed recipe.Recipe) (p project.Project, _ *topics.Run, err error) {
	files, err := readFiles(c, cmd.Files, "--encoding", func(_ context.Context, file project.File) (project.File, error) { return file, nil })
	if err != nil {
		return p, nil, err
	}
	inputs := []string{cmd.Appendix}
	for _, file := range files {
		inputs = append(inputs, file.Path)
	}
	if err := checkApart(inputs, cmd.Output.Out); err != nil {
		return p, nil, err
	}
	p, err = project.FromRecipe(c.ctx, followed, files)
	if err != nil {
		return p, nil, err
	}
	var preparer prepare.Preparer
	defer preparer.Close()
	prepared, err := preparer.Prepare(c.ctx, p.Books(), followed.Words, c.report)
	if err != nil {
		return p, nil, err
	}
	run, err := topics.Fit(c.ctx, prepared, followed.Model, c.report)
	return p, run, err
}

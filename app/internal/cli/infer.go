package cli

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/project"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/app/internal/views"
	"github.com/wenmai/wenmai/importers"
)

type inferCommand struct {
	Saved savedRun  `embed:""`
	Files []string  `arg:"" name:"FILE" help:"New texts, or folders of them."`
	Text  textFlags `embed:"" group:"Reading"`
}

type inference struct {
	Names     []string         `json:"names"`
	Documents []placedDocument `json:"documents"`
	Unknown   float64          `json:"unknown"`
	Cautions  []string         `json:"cautions"`
	skippedFiles
}

type placedDocument struct {
	Path  string `json:"path"`
	Title string `json:"title"`
	// Topics are all zero where the document is Empty, having no KnownWords.
	Topics     []float64 `json:"topics"`
	KnownWords int       `json:"known_words"`
	Empty      bool      `json:"empty"`
}

func (cmd *inferCommand) Run(c *console) error {
	saved, err := cmd.Saved.open(c)
	if err != nil {
		return err
	}
	run := saved.Run()
	texts, err := c.readTexts(cmd.Files, cmd.Text, run.Prepared.Settings.Verbatim(), false)
	if err != nil {
		return err
	}
	var preparer prepare.Preparer
	defer preparer.Close()
	placed, err := run.Place(c.ctx, &preparer, project.Project{Texts: texts}.Books(), c.report)
	if err != nil {
		return err
	}

	result := inference{Unknown: placed.Unknown, skippedFiles: c.skippedFiles()}
	for k := range run.Topics() {
		result.Names = append(result.Names, run.Name(k))
	}
	prepared := placed.Run.Prepared
	for i, chapter := range prepared.Chapters {
		book, section := prepared.Books[chapter.Book], prepared.Section(i)
		// As in inspect, front and back matter are not chapters.
		if section.Kind != importers.Matter {
			result.Documents = append(result.Documents, placedIn(placed.Run, i, book.Path, section.Title))
		}
	}
	result.Documents = list(result.Documents)
	view := views.OfRun(run, c.Locale)
	result.Cautions = list(view.PlacedCautions(placed))
	c.tell(view.Placed(placed))
	for _, caution := range result.Cautions {
		c.warn(caution)
	}
	return c.print(result, func(w io.Writer) {
		const shown = 3
		for _, document := range result.Documents {
			fmt.Fprintln(w, document.Title)
			if document.Empty {
				fmt.Fprintf(w, "%4s%s\n", "", c.T("No word that the topics know, so no topics."))
				continue
			}
			if document.KnownWords < views.FewKnownWords {
				fmt.Fprintf(w, "%4s%s\n", "", c.T("Known words: only %d.", document.KnownWords))
			}
			for _, k := range strongest(document.Topics, shown) {
				fmt.Fprintf(w, "%9.3f %3d %s\n", document.Topics[k], k+1, result.Names[k])
			}
		}
	})
}

// placedIn gives a chapter with no known word no topics, where the model would give it its prior.
func placedIn(run *topics.Run, chapter int, path, title string) placedDocument {
	document := placedDocument{Path: path, Title: title, Topics: make([]float64, run.Topics()), KnownWords: int(run.Lengths(text.ChapterLevel)[chapter])}
	document.Empty = document.KnownWords == 0
	if !document.Empty {
		copy(document.Topics, run.TopicsOf(text.ChapterLevel).RawRowView(chapter))
	}
	return document
}

// strongest returns the places of the n values of greatest magnitude.
func strongest(values []float64, n int) []int {
	order := make([]int, len(values))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(math.Abs(values[b]), math.Abs(values[a])) })
	return order[:min(n, len(order))]
}

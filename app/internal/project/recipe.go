package project

import (
	"context"
	"slices"
	"strings"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/recipe"
	"github.com/wenmai/wenmai/importers"
)

// FromRecipe finds a recipe's texts among some files, under any names, and returns a project that is ready to run.
func FromRecipe(ctx context.Context, r recipe.Recipe, files []File) (Project, error) {
	p := Project{Words: r.Words, Model: r.Model, Lists: listsOf(r)}
	p.Words.StopLists, p.Words.Dictionary, p.Words.People = nil, nil, nil
	for _, wanted := range r.Texts {
		text, err := findText(ctx, wanted, files)
		if err != nil {
			return p, err
		}
		p.Texts = append(p.Texts, text)
	}
	return p, nil
}

func findText(ctx context.Context, t recipe.Text, files []File) (Text, error) {
	namesakes := slices.DeleteFunc(slices.Clone(files), func(f File) bool { return f.Name() != t.File })
	others := slices.DeleteFunc(slices.Clone(files), func(f File) bool { return f.Name() == t.File })
	for _, file := range slices.Concat(namesakes, others) {
		// A book's title and format come from its file's name.
		file.Path = strings.TrimSuffix(file.Path, file.Name()) + t.File
		text, err := ReadText(ctx, file, t.Options)
		if ctx.Err() != nil {
			return text, ctx.Err()
		}
		if err == nil && t.Is(text.Book) {
			text.Book, err = t.Edited(text.Book)
			return text, err
		}
	}
	if len(namesakes) > 0 {
		return Text{}, locale.E("“%s” does not read as the text that was analysed. It is another edition, or the run was made by another version of Wenmai.", namesakes[0].Path)
	}
	return Text{}, locale.E("The appendix needs the text “%s”, and none of the files is that text. Give it too.", t.File)
}

// listsOf makes the user's lists again, as text files that the window can show.
func listsOf(r recipe.Recipe) []List {
	var lists []List
	add := func(list List, name string, lines []string) {
		if len(lines) > 0 {
			list.File = File{Path: name, Data: []byte(strings.Join(lines, "\n"))}
			list.Read = &importers.WordList{Path: name, Words: lines}
			lists = append(lists, list)
		}
	}
	for _, list := range r.Words.StopLists {
		add(List{}, list.Name, list.Words)
	}
	var words, people []string
	for _, entry := range r.Words.Dictionary {
		words = append(words, entry.Word)
	}
	for _, names := range r.Words.People {
		people = append(people, strings.Join(names, ","))
	}
	add(List{Dictionary: true, Entries: r.Words.Dictionary}, "dictionary.txt", words)
	add(List{OfPeople: true, People: r.Words.People}, "people.csv", people)
	return lists
}

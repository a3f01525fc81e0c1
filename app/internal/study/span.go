package study

import "github.com/wenmai/wenmai/app/internal/param"

// SpanField declares the parameter that narrows an analysis to some chapters, as text.ParseSpan reads them.
func SpanField(span *string) param.Field {
	return param.Field{
		Name: "span", Value: span, Placeholder: "GROUP",
		Usage: "Only these chapters: a range such as 1-80, a book's title, a tag such as author=曹雪芹, or several between commas.",
	}
}

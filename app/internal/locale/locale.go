// Package locale puts messages into the user's language. The English text is
// the key; the Chinese is in assets/translations/zh, or in the zh.json of the
// one analysis or tab that says it.
package locale

import (
	"encoding/json"
	"io/fs"
	"strings"
	"sync"

	systemlocale "github.com/jeandeaual/go-locale"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/wenmai/wenmai/app/internal"
	"github.com/wenmai/wenmai/assets"
)

// Locale is a language that the programs speak.
type Locale string

// The languages.
const (
	English Locale = "en"
	Chinese Locale = "zh"
)

var chineseMessages = sync.OnceValue(func() map[string]string {
	messages, err := assets.ChineseMessages()
	if err == nil {
		err = addFolders(messages)
	}
	if err != nil {
		panic(err) // The files are built in, and a test reads them.
	}
	return messages
})

func addFolders(messages map[string]string) error {
	return fs.WalkDir(internal.Translations, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := internal.Translations.ReadFile(path)
		if err != nil {
			return err
		}
		return json.Unmarshal(data, &messages)
	})
}

// System returns the language of the user's system, or English for any other.
func System() Locale {
	if name, _ := systemlocale.GetLanguage(); strings.HasPrefix(name, "zh") {
		return Chinese
	}
	return English
}

// T translates a format and fills it in. Numbers are grouped in thousands, and
// an argument that is a Message is translated too.
func (l Locale) T(format string, args ...any) string {
	return l.Say(Message{format, args})
}

// N is T for a count, which is the first argument of both formats. Only the
// plural needs a translation.
func (l Locale) N(count int, singular, plural string, args ...any) string {
	format := plural
	if count == 1 && l != Chinese {
		format = singular
	}
	return l.Say(Message{format, append([]any{count}, args...)})
}

// Say translates a message that was made earlier.
func (l Locale) Say(m Message) string {
	format := m.format
	if l == Chinese {
		if translated, ok := chineseMessages()[format]; ok {
			format = translated
		}
	}
	args := make([]any, len(m.args))
	for i, arg := range m.args {
		if inner, ok := arg.(Message); ok {
			arg = l.Say(inner)
		}
		args[i] = arg
	}
	return message.NewPrinter(language.English).Sprintf(format, args...)
}

// List joins items as the language lists them.
func (l Locale) List(items []string) string {
	if l == Chinese {
		return strings.Join(items, "、")
	}
	return strings.Join(items, ", ")
}

// Sentences joins whole sentences as the language does.
func (l Locale) Sentences(sentences ...string) string {
	if l == Chinese {
		return strings.Join(sentences, "")
	}
	return strings.TrimSpace(strings.Join(sentences, " "))
}

// Chosen returns the language of that name, or else the system's.
func Chosen(name string) Locale {
	if l := Locale(name); l == English || l == Chinese {
		return l
	}
	return System()
}

package locale

// Message is a text whose language is chosen when it is shown.
type Message struct {
	format string
	args   []any
}

// M makes a message to be translated later, by Locale.Say.
func M(format string, args ...any) Message { return Message{format, args} }

// Is reports whether two messages have the same format.
func (m Message) Is(other Message) bool { return m.format == other.format }

// Error is a failure that is told in the user's language.
type Error struct {
	Message Message
	// Cause is the failure behind it, if there is one.
	Cause error
}

// E makes an error whose message names the cause and the way out.
func E(format string, args ...any) *Error { return &Error{Message: Message{format, args}} }

// Because records the failure behind e, for errors.Is and the log.
func (e *Error) Because(cause error) *Error {
	e.Cause = cause
	return e
}

func (e *Error) Error() string { return English.Say(e.Message) }

func (e *Error) Unwrap() error { return e.Cause }

// Verbatim makes a message that is the same in every language, such as a number or a symbol.
func Verbatim(text string) Message { return Message{"%s", []any{text}} }

// Empty reports whether a message was never set.
func (m Message) Empty() bool { return m.format == "" }

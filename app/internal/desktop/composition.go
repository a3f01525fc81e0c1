package desktop

// Composition tells which keys belong to an input method. macOS gives the window every
// key that is pressed while pinyin is being spelled, but no character until one is
// chosen. Other systems pass on no such keys, and follow each letter with its character.
type Composition struct {
	// letters counts those pressed since the last character arrived.
	letters int
}

// Character notes that a character was typed, which ends any spelling.
func (c *Composition) Character() { c.letters = 0 }

// Takes notes a key, named as Fyne does, and reports whether it was meant for the input method.
func (c *Composition) Takes(key string) bool {
	if len(key) == 1 && "A" <= key && key <= "Z" {
		c.letters++
		return false
	}
	if c.letters == 0 {
		return false
	}
	switch key {
	case "BackSpace":
		c.letters--
	case "Escape", "Return", "KP_Enter":
		c.letters = 0
	}
	return true
}

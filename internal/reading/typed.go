package reading

// Typed returns a Markdown or text file as it was typed. It reports false for
// other formats.
func (d Document) Typed() (string, bool) {
	if d.Format != formatMarkdown && d.Format != formatText {
		return "", false
	}
	return string(d.Data), true
}

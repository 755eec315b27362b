package outline

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"logictree/internal/prose"
)

// Entry is one line of an edited outline.
type Entry struct {
	ID string `json:"id"`
	// Parent is the id of the line that it is indented under, if any.
	Parent string `json:"parent"`
	Title  string `json:"title"`
}

var (
	bullet = regexp.MustCompile(`^(?:[-*+•◦▪–—]|\d+[.)]) `)
	// Some Markdown editors escape the brackets when they save.
	identified = regexp.MustCompile(`^(?:[-*+•◦▪–—]|\d+[.)])? ?\\?\[ ?([^\s\[\]\\]+) ?\\?\](.*)`)
	beforeBar  = regexp.MustCompile(`^(?:\\.?|[^\\|])*`)
	escaped    = regexp.MustCompile(`\\([[:punct:]])`)
)

// item is a line of the list, with any lines that an editor wrapped it onto.
type item struct {
	line, margin int
	id           string
	text         []string
}

// Parse reads the list in an edited outline, top to bottom.
func Parse(text string) ([]Entry, error) {
	items, err := readItems(text)
	if err != nil {
		return nil, err
	}
	if len(items) == 0 {
		return nil, errors.New(`the outline lists no elements: it needs lines such as "- [1] Title"`)
	}
	entries := make([]Entry, len(items))
	var open []item // the previous item and its ancestors
	for i, it := range items {
		if len(open) > 0 && it.margin <= open[len(open)-1].margin {
			for len(open) > 1 && it.margin <= open[len(open)-2].margin {
				open = open[:len(open)-1]
			}
			sibling := open[len(open)-1]
			open = open[:len(open)-1]
			if sibling.margin != it.margin {
				return nil, fmt.Errorf("line %d: [%s] is indented less than [%s] on line %d but lines up with nothing above it: "+
					"give elements of one level the same indentation", it.line, it.id, sibling.id, sibling.line)
			}
		}
		title := escaped.ReplaceAllString(beforeBar.FindString(strings.Join(it.text, " ")), "$1")
		entries[i] = Entry{ID: it.id, Title: prose.Line(title)}
		if len(open) > 0 {
			entries[i].Parent = open[len(open)-1].id
		}
		open = append(open, it)
	}
	return entries, nil
}

func readItems(text string) ([]item, error) {
	var items []item
	wrapping := false // whether the line above belongs to an item
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(text)
	for i, line := range strings.Split(text, "\n") {
		words := prose.Line(line)
		match := identified.FindStringSubmatch(words)
		bulleted := bullet.MatchString(words)
		continues := wrapping && !bulleted && margin(line) > items[len(items)-1].margin
		wrapping = true
		switch {
		case strings.Trim(words, "-*+ ") == "":
			wrapping = false
		case continues && (match == nil || words[0] == '\\'): // an escaped bracket is the text's own
			last := &items[len(items)-1]
			last.text = append(last.text, words)
		case match != nil:
			items = append(items, item{line: i + 1, margin: margin(line), id: match[1], text: match[2:]})
		case len(items) == 0 && !bulleted: // the instructions
			wrapping = false
		default:
			return nil, fmt.Errorf("line %d has no id: put its id back, as in \"- [1.2] Title\", or delete the line, "+
				"since an element cannot be added here", i+1)
		}
	}
	return items, nil
}

// margin returns the width of a line's indentation.
func margin(line string) int {
	width := 0
	for _, r := range line {
		switch {
		case r == '\t':
			width += len(indent) - width%len(indent)
		case unicode.IsSpace(r):
			width++
		default:
			return width
		}
	}
	return width
}

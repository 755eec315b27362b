package markup

import (
	"bytes"
	"cmp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	renderer "github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/util"
	"go.yaml.in/yaml/v3"

	"logictree/internal/paper"
	"logictree/internal/prose"
	"logictree/internal/reading/fault"
	"logictree/internal/reading/outline"
)

var (
	frontMatter = prose.Pattern(`(?s)^\s*---[ \t]*\n(.*?\n)(?:---|\.\.\.)[ \t]*(?:\n|$)`)
	// attributes keeps its groups. Those of pandoc follow a heading, a link or a formula, and "Cl^{-}" is none.
	attributes = prose.Pattern(`(?m)([\s)\]$])\{(?:[#.][a-zA-Z]|(?:width|height)=)[^{}\n]*\}|^(#.*[^\^_\n])\{(?:-|[#.][a-zA-Z][^{}\n]*)\}[ \t]*$|^:::+.*$`)
	// tag matches what Markdown would pass on as HTML, and knownTag what is meant as such.
	tag      = prose.Pattern(`^</?[a-zA-Z][^<>]*>`)
	knownTag = prose.Pattern(`^(?i)</?(a|b|i|u|s|p|em|strong|su[bp]|br|hr|span|div|img|small|code|pre|kbd|mark|del|ins|center|font|h[1-6]|[ou]l|li|` +
		`table|t[rdh]|thead|tbody|caption|figure|figcaption|details|summary|blockquote|script|style|meta|link)(\s+[\w:-]+\s*=[^<>]*)?\s*/?>|^<\w+://`)
	tooDeep = prose.Pattern(`^(?:[ \t]*(?:>|[-*+] |\d+[.)] )){100}`)
)

// Markdown reads CommonMark with tables and footnotes, and pandoc's front matter, formulas and attributes.
func Markdown(text string, pictures Pictures) (paper.Paper, error) {
	if err := checkShape(text); err != nil {
		return paper.Paper{}, err
	}
	text = strings.ToValidUTF8(text, "\ufffd") // goldmark panics on a stray byte
	front, text := cutFrontMatter(strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\u200b", "", "\ufeff", "").Replace(text))
	converter := goldmark.New(
		goldmark.WithExtensions(extension.Table, extension.Footnote, extension.Strikethrough),
		goldmark.WithParserOptions(parser.WithInlineParsers(util.Prioritized(scientific{}, 50))),
		goldmark.WithRendererOptions(renderer.WithUnsafe(), renderer.WithEastAsianLineBreaks(renderer.EastAsianLineBreaksSimple)),
	)
	var page bytes.Buffer
	if err := converter.Convert([]byte(loneTags().ReplaceAllStringFunc(attributes().ReplaceAllString(text, "$1$2"), escapeLoneTag)), &page); err != nil {
		return paper.Paper{}, err
	}
	root, err := parseHTML(&page)
	if err != nil {
		return paper.Paper{}, err
	}
	return readHTML(front, root, pictures), nil
}

// checkShape refuses the shapes on which goldmark's time or memory grows faster than the text.
func checkShape(text string) error {
	const maxLinks, maxColumns = 1000, 200
	number := 0
	for line := range strings.Lines(text) {
		switch number++; {
		case tooDeep().MatchString(line):
			return errNested
		case strings.Count(line, "](") > maxLinks:
			return fault.New("line %d has more than %d links; break it up", number, maxLinks)
		case strings.Count(line, "|") > maxColumns+1 && strings.Trim(line, "|-: \t\n>") == "":
			return fault.New("the table at line %d has more than %d columns; split it", number, maxColumns)
		}
	}
	return nil
}

// A line such as "<to be measured>" would start a block of HTML, and vanish.
var loneTags = prose.Pattern(`(?m)^<[a-zA-Z][^<>\n]*>[ \t]*$`)

func escapeLoneTag(line string) string {
	if knownTag().MatchString(line) {
		return line
	}
	return `\` + line
}

// cutFrontMatter reads a leading block of YAML. One that says nothing of the paper stays text.
func cutFrontMatter(text string) (paper.Paper, string) {
	m := frontMatter().FindStringSubmatch(text)
	var meta struct {
		Title, Date, Abstract string
		Author, Authors       yaml.Node
		AuthorMeta            yaml.Node `yaml:"author-meta"`
		DateMeta              string    `yaml:"date-meta"`
	}
	if m == nil || yaml.Unmarshal([]byte(m[1]), &meta) != nil {
		return paper.Paper{}, text
	}
	front := paper.Paper{Title: strings.ReplaceAll(meta.Title, "`", ""), Abstract: meta.Abstract, Date: outline.Date(cmp.Or(meta.Date, meta.DateMeta))}
	for _, n := range []*yaml.Node{&meta.Author, &meta.Authors, &meta.AuthorMeta} {
		if len(front.Authors) == 0 {
			front.Authors = namesIn(n)
		}
	}
	if front.Title+front.Abstract+front.Date == "" && len(front.Authors) == 0 {
		return paper.Paper{}, text
	}
	return front, text[len(m[0]):]
}

// namesIn reads a name, a record with a name, or a list of either.
func namesIn(n *yaml.Node) []string {
	var names []string
	var record struct{ Name string }
	switch {
	case n.Kind == yaml.ScalarNode:
		names = []string{n.Value}
	case n.Kind == yaml.MappingNode && n.Decode(&record) == nil:
		names = []string{record.Name}
	case n.Kind == yaml.SequenceNode:
		for _, item := range n.Content {
			names = append(names, namesIn(item)...)
		}
	}
	return names
}

// Package paper holds a source document as it was read, whatever its format.
package paper

// Paper is a document's text in reading order. Its JSON is Pap2Pat's shape
// with more keys.
type Paper struct {
	Title   string   `json:"title"`
	Authors []string `json:"authors"`
	// Date is the earliest publication date that the document gives, as
	// YYYY-MM-DD, YYYY-MM or YYYY.
	Date     string    `json:"date"`
	Abstract string    `json:"abstract"`
	Sections []Section `json:"sections"`

	// AbstractPage is 0 where the format has no pages.
	AbstractPage int `json:"abstract_page,omitempty"`
	// Appendices are evidence, as Sections are.
	Appendices []Section `json:"appendices,omitempty"`
	Figures    []Figure  `json:"figures,omitempty"`

	// Declarations (funding, contributions, interests) and References are
	// never evidence.
	Declarations []Section `json:"declarations,omitempty"`
	References   []string  `json:"references,omitempty"`
}

// Section is a heading and all that stands under it.
type Section struct {
	Title      string   `json:"title"`
	Paragraphs []string `json:"paragraphs"`
	// Pages gives the page on which each paragraph starts. It is empty where
	// the format has no pages.
	Pages []int `json:"pages,omitempty"`
	// Turns marks where paragraphs run on to a later page.
	Turns       []Turn    `json:"turns,omitempty"`
	Exhibits    []Exhibit `json:"exhibits,omitempty"`
	Subsections []Section `json:"subsections"`
}

// Turn says that Paragraphs[Paragraph][Offset:] starts on Page.
type Turn struct {
	Paragraph int `json:"paragraph"`
	Offset    int `json:"offset"`
	Page      int `json:"page"`
}

// ExhibitKind says what an Exhibit is.
type ExhibitKind string

// The kinds of exhibit.
const (
	Caption  ExhibitKind = "caption" // of a figure
	Table    ExhibitKind = "table"
	Equation ExhibitKind = "equation"
	Footnote ExhibitKind = "footnote"
)

// Exhibit is evidence that stands outside the running text.
type Exhibit struct {
	Kind ExhibitKind `json:"kind"`
	// Label is the paper's own name for it, such as "Table 2".
	Label string `json:"label,omitempty"`
	// Text is the caption without its label, the equation or the note.
	Text string `json:"text"`
	// Rows holds a table's cells, header first.
	Rows [][]string `json:"rows,omitempty"`
	Page int        `json:"page,omitempty"`
	// After counts the section's paragraphs that come before it.
	After int `json:"after"`
}

// Figure is one of the paper's pictures. Its caption is also an Exhibit with
// the same Label.
type Figure struct {
	Label   string `json:"label"`
	Caption string `json:"caption"`
	Page    int    `json:"page,omitempty"`
	// PNG is empty where the picture could not be taken.
	PNG []byte `json:"png,omitempty"`
}

package draft

// DrawingKind says what a Drawing shows.
type DrawingKind string

// The kinds of drawing.
const (
	BlockDiagram DrawingKind = "blocks"
	Flowchart    DrawingKind = "flowchart"
	Informal     DrawingKind = "informal" // a figure cut from the paper
)

// Drawing is one figure of the application.
type Drawing struct {
	// Number is the N of "FIG. N".
	Number int         `json:"number"`
	Kind   DrawingKind `json:"kind"`
	// Numeral stands for the whole system or method; 0 in an informal figure.
	Numeral int `json:"numeral,omitempty"`
	// Boxes are a block diagram's parts, or a flowchart's steps in order.
	Boxes []Box `json:"boxes,omitempty"`
	// Links join a block diagram's parts.
	Links []Link `json:"links,omitempty"`
	// Picture names an informal figure's PNG in the draft's folder, such as
	// "figures/fig-3.png", and Label is the paper's name for it.
	Picture string `json:"picture,omitempty"`
	Label   string `json:"label,omitempty"`
}

// Box is a part or a step.
type Box struct {
	Numeral int    `json:"numeral"`
	Label   string `json:"label"`
}

// Link joins two boxes, by their numerals. It has no direction.
type Link struct {
	From int `json:"from"`
	To   int `json:"to"`
}

// Pictures holds the bytes of a draft's informal figures, by Drawing.Picture.
type Pictures map[string][]byte

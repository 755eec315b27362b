package draft

// Category is a claim's statutory class.
type Category string

// The categories of claim.
const (
	Method      Category = "method"
	System      Category = "system"
	Medium      Category = "medium"
	Composition Category = "composition"
	Use         Category = "use"
)

// Claim is a claim as data. Package claims sets Number, Parent and Text, so
// that they agree.
type Claim struct {
	Number int `json:"number"`
	// Text is the claim without its number. Each limitation of a claim with
	// several starts a new line.
	Text string `json:"text"`
	// Parent is the number of the claim that this one narrows, or 0.
	Parent      int          `json:"parent,omitempty"`
	Category    Category     `json:"category"`
	Preamble    string       `json:"preamble"`
	Transition  string       `json:"transition"`
	Limitations []Limitation `json:"limitations"`
}

// Limitation is one element or step of a claim. Its Text is a substring of the
// claim's, and is checked against the source as any sentence is.
type Limitation struct {
	Sentence
	// Node is the element of the tree that it came from.
	Node string `json:"node,omitempty"`
	// Paragraphs numbers the paragraphs of the description that support it.
	Paragraphs []int `json:"paragraphs"`
}

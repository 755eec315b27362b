package draft

// Status says where a sentence came from.
type Status string

// The statuses of a sentence.
const (
	Supported   Status = "supported"   // the source says it, in the quoted words
	Knowledge   Status = "knowledge"   // from the model's own knowledge
	Boilerplate Status = "boilerplate" // fixed or connecting text, with no technical fact
	Unverified  Status = "unverified"  // it failed the checks
)

// Marked reports whether every output must point the status out.
func (s Status) Marked() bool { return s == Knowledge || s == Unverified }

// Sentence is the unit that is traced to the source.
type Sentence struct {
	Text    string    `json:"text"`
	Status  Status    `json:"status"`
	Support []Support `json:"support"`
	// Copied is set where code, and not the model, took it from the source.
	Copied bool `json:"copied,omitempty"`
	// Note tells the reviewer why a sentence is marked, or copied.
	Note string `json:"note,omitempty"`
}

// Support is the source's own words for a sentence.
type Support struct {
	Chunk string `json:"chunk"`
	// Quote is a substring of the chunk's text.
	Quote string `json:"quote"`
	File  string `json:"file,omitempty"`
	Page  int    `json:"page,omitempty"`
}

// Term is one entry of the glossary.
type Term struct {
	// Name is what the whole draft calls the thing.
	Name string `json:"name"`
	// Words is what the source calls it, in the source's language.
	Words string `json:"words"`
	// Chunk is a chunk that holds Words.
	Chunk string `json:"chunk"`
	// Numeral is the part's reference numeral, or 0 if it is not drawn.
	Numeral int `json:"numeral,omitempty"`
}

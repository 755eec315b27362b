package draft

import "slices"

// Pipeline names a way of drafting.
type Pipeline string

// The methods that users draft with.
const (
	Full      Pipeline = "full"  // the published method and all that we add
	Published Pipeline = "paper" // the published method alone
)

// Ablation names a part of the method that can be switched off.
type Ablation string

// The published ablations.
const (
	NoTree                Ablation = "tree"
	NoRetrieval           Ablation = "retrieval"
	NoChunking            Ablation = "chunking"
	NoRefinement          Ablation = "refinement"
	NoEvidenceRefinement  Ablation = "evidence-refinement"
	NoKnowledgeRefinement Ablation = "knowledge-refinement"
	NoReranking           Ablation = "reranking"
	NoBreadth             Ablation = "breadth"
)

// Ablations lists every Ablation.
var Ablations = []Ablation{
	NoTree, NoRetrieval, NoChunking, NoRefinement,
	NoEvidenceRefinement, NoKnowledgeRefinement, NoReranking, NoBreadth,
}

// Settings are the choices that, with the sources, the template and the
// prompts, decide a draft's text.
type Settings struct {
	Model          string     `json:"model"`
	EmbeddingModel string     `json:"embedding_model"`
	Method         Pipeline   `json:"method"`
	Ablate         []Ablation `json:"ablate,omitempty"`
	// Length is the description's length in tokens; 0 follows the source.
	Length   int   `json:"length,omitempty"`
	MaxNodes int   `json:"max_nodes"`
	MaxDepth int   `json:"max_depth"`
	Seed     int64 `json:"seed"`
	// Similarity is the cosine at which paragraphs join one chunk; 0 leaves it
	// to the method.
	Similarity float64 `json:"similarity,omitempty"`
	// ReviewTree holds the run for the attorney once the tree is built.
	ReviewTree bool `json:"review_tree,omitempty"`
}

// Ablated reports whether a part of the method is switched off.
func (s Settings) Ablated(part Ablation) bool { return slices.Contains(s.Ablate, part) }

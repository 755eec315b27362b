package grounding

import (
	"testing"

	"logictree/internal/chunk"
	"logictree/internal/draft"
)

var assay = NewSource([]chunk.Chunk{
	{ID: "device", Kind: chunk.Own, Text: "Tumours spread to lymph nodes (LNs), and first to the sentinel lymph node (SLN). A syringe holds sterile PBS. " +
		"Injected phosphate buffer saline (PBS) would homogenize the LN fluid. The strip's color indicates the acidity or basicity of the LN fluid. " +
		"The pH of the fluid was read three times, and if one reading was low, the LN would be declared involved."},
	{ID: "benefit", Kind: chunk.Own, Text: "We can maintain the free SLNs for the patient. Even if the SLN is free from the tumour, the patient lost his/her SLNs."},
	{ID: "stain", Kind: chunk.Own, Text: "The sample should be stained in hematoxylin for 3 min. Slides are scanned as described [4]."},
	{ID: "theirs", Kind: chunk.Own, Text: "Lee et al. [17] found that metastatic cells switch from glycolysis to fatty acid oxidation. " +
		"A kinase activates oxidation-related genes in metastatic cells. They also observed swollen mitochondria. The catheter has a bevelled tip.\n\n" +
		"A dye marks metastatic cells during glycolysis."},
	{ID: "turn", Kind: chunk.Own, Text: "Kim et al. showed that silver electrodes corrode in serum. In this experiment, silver electrodes resist serum for a week."},
	{ID: "textbook", Kind: chunk.Own, Text: "Respiration occurs in three stages. Coenzymes are oxidized in the cristae to produce ATP [22–25]."},
	{ID: "handle", Kind: chunk.Own, Text: "Polylactide (PLA) forms the grip. We tried two surface sensors (SSs), three batteries and several regions of interest (ROIs). Auxiliary LNs (ALNs) were kept."},
}, []draft.Term{
	{Name: "phosphate buffer saline", Words: "phosphate buffer saline (PBS)"},
	{Name: "lymph node", Words: "lymph nodes (LNs)"},
	{Name: "nearest node", Words: "SLNs"},
})

func TestAbbreviationsStandForLongForms(t *testing.T) {
	check(t, assay, Scope{}, []trial{
		{"A syringe holds sterile phosphate buffer saline.", Supported, "sterile PBS"},
		{"A syringe holds sterile phosphate buffer saline (PBS).", Doubtful, "sterile PBS"},
		{"The free sentinel lymph nodes can be maintained for the patient.", Supported, "free SLNs"},
		{"The free nearest nodes can be maintained for the patient.", Supported, "free SLNs"},
		{"A syringe holds sterile polylactide.", Failed, ""},
	})
}

func TestSpellOut(t *testing.T) {
	for phrase, want := range map[string]string{
		"involved LNs": "involved lymph nodes", "LN fluid": "lymph node fluid", "SLNs": "sentinel lymph nodes", "lymph nodes (LNs)": "lymph nodes",
		"PLA": "polylactide", "SS": "surface sensor", "ROI": "region of interest", "ROIs": "regions of interest", "ALN": "auxiliary lymph node", "ATP": "ATP",
	} {
		if got := assay.SpellOut(phrase); got != want {
			t.Errorf("SpellOut(%q) = %q, want %q", phrase, got, want)
		}
	}
	for pair, want := range map[[2]string]bool{
		{"LNs", "lymph node"}: true, {"polylactide", "PLA"}: true, {"SSDs", "solid state drives"}: true, {"SLN", "ALN"}: false, {"PBS", "syringe"}: false,
	} {
		if assay.Synonyms(pair[0], pair[1]) != want {
			t.Errorf("Synonyms(%q) is not %v", pair, want)
		}
	}
}

func TestWordsFromNearby(t *testing.T) {
	check(t, assay, Scope{}, []trial{
		{"The strip's color indicates the pH of the lymph node fluid.", Doubtful, "The pH of the fluid"},
		{"SLNs that are free of tumour may be preserved for the patient.", Doubtful, "maintain"},
		{"The strip's color indicates the glycolysis of the lymph node fluid.", Failed, ""},
	})
	const gathered = "a sterile syringe with a polylactide grip"
	check(t, assay, Scope{Claim: true, Hints: []string{"device", "handle"}}, []trial{{gathered, Doubtful, "grip"}})
	check(t, assay, Scope{Claim: true, Hints: []string{"device"}}, []trial{{gathered, Failed, ""}})
}

func TestTense(t *testing.T) {
	check(t, assay, Scope{}, []trial{
		{"When injected, the PBS homogenizes the LN fluid.", Doubtful, "would"},
		{"The injected PBS homogenized the LN fluid.", Failed, "not done"},
		{"If one reading was low, the LN was declared involved.", Doubtful, "would be"},
		{"The sample is stained in hematoxylin for 3 min.", Doubtful, "should"},
		{"The sample was stained in hematoxylin for 3 min.", Doubtful, "should"},
		{"The sample may be stained in hematoxylin for 3 min.", Supported, "should"},
		{"Slides were scanned as described.", Supported, "[4]"},
		{"Coenzymes are oxidized in the cristae to produce ATP.", Supported, "[22–25]"},
		{"Coenzymes were oxidized in the cristae to produce ATP.", Failed, "general knowledge"},
		{"Respiration occurred in three stages.", Failed, "general knowledge"},
	})
}

func TestAttributionCarries(t *testing.T) {
	check(t, assay, Scope{}, []trial{
		{"A kinase activates oxidation-related genes in metastatic cells.", Failed, "other people's work"},
		{"Swollen mitochondria were observed.", Failed, "other people's work"},
		{"The catheter has a bevelled tip.", Supported, ""},
		{"A dye marks metastatic cells during glycolysis.", Supported, ""},
		{"Silver electrodes resist serum for a week.", Supported, "this experiment"},
	})
}

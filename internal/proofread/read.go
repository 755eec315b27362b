package proofread

import (
	"encoding/json"
	"fmt"

	"logictree/internal/draft"
)

// Read returns the application in a file.
func Read(name string, data []byte) (Application, error) {
	var d draft.Draft
	if err := json.Unmarshal(data, &d); err != nil {
		return Application{}, fmt.Errorf("%s is not a draft: %w", name, err)
	}
	return FromDraft(&d), nil
}

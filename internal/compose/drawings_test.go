package compose

import "testing"

func TestOnlyAClauseAboutBothPartsJoinsThem(t *testing.T) {
	for between, want := range map[string]bool{
		" is bonded to the ":                          true,
		" drives and turns the ":                      true,
		" and the small particles are directed to a ": false,
		" lies near the ":                             false,
	} {
		if got := joined("The ", between); got != want {
			t.Errorf("%q: got %v", between, got)
		}
	}
}

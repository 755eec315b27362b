package form

import (
	"fmt"
	"strings"
	"testing"
)

const least = "[[sections]]\nheading = 'A'\ncontent = 'description'\n"

func TestBuiltInTemplates(t *testing.T) {
	for name, claims := range map[string]int{"us": 20, "ep": 15, "report": 0} {
		if f, err := Load(name); err != nil || f.Claims.Total != claims || f.Patent() != (claims > 0) {
			t.Errorf("%s: got %+v, %v", name, f, err)
		}
	}
}

func TestAFileFromNotepad(t *testing.T) {
	f, err := parse([]byte("\ufeff" + strings.ReplaceAll(least, "\n", "\r\n")))
	if err != nil || !f.Patent() || !f.Has(Description) || f.Has(Summary) || f.Layout.Page != "letter" {
		t.Errorf("got %+v, %v", f, err)
	}
}

func TestFaults(t *testing.T) {
	for _, c := range [][2]string{
		{"", `content = "description"`},
		{"\nstyle = “plain”", "line 2"},
		{"stile = ''\n" + least, `unknown key "stile"`},
		{"voice = 'poem'\nlayout.page = 'a5'\n" + least, `"report"; layout.page`},
		{"style = '" + strings.Repeat("word ", 500) + "'\n" + least, "at most 400 tokens"},
		{"claims.total = 5\n" + least, "go together"},
		{"claims = {total = 2, independent = 3}\nlayout.claims_heading = 'C'\n" + least, "claims.independent"},
		{least + least, "stands twice"},
		{least + "[[sections]]\ncontent = 'verse'", `needs a heading; content "verse"`},
	} {
		if _, err := parse([]byte(c[0])); !strings.Contains(fmt.Sprint(err), c[1]) {
			t.Errorf("%.60q: got %v, want %s", c[0], err, c[1])
		}
	}
}

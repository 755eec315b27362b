package voice

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestFind(t *testing.T) {
	for text, want := range map[string]string{
		"The present invention is a probe that must always be sealed.":              "The present invention|must|always",
		"It is well-known in the prior art, and conventional.":                      "well-known|prior art|conventional",
		"We show in Section 3 and Fig. 2a that our probe [4, 5] works.":             "We|Section 3|Fig. 2a|our|[4, 5]",
		"This paper follows Lee et al. and others (Kim et al., 2019).":              "This paper|et al.|(Kim et al., 2019)",
		"Only a seal is essential, as earlier work³⁶ shows.":                        "Only|essential|³⁶",
		"[0012] FIG. 3 and TABLE 2 show Example 1 and a housing (12).":              "",
		"An essential amino acid, the critical temperature and a read-only memory.": "",
		"Conventional current flows for 5 us in the US, if necessary.":              "",
		"It is not always necessary to seal not only the lid.":                      "necessary",
		"A range [1, 5], the [110] direction, x[2], [18F]FDG and 5 cm².":            "",
		"The present invention is not limited to aspects of the present invention.": "",
		"The interrupt routine reads the work function of this work function.":      "",
	} {
		var got []string
		for _, p := range Find(text) {
			if !strings.HasPrefix(text[p.Offset:], p.Text) {
				t.Errorf("%q is not at %d of %q", p.Text, p.Offset, text)
			}
			got = append(got, p.Text)
		}
		if strings.Join(got, "|") != want {
			t.Errorf("Find(%q) = %q, want %q", text, got, want)
		}
	}
}

var mendings = map[string]string{
	"The setup uses two pumps and is shown in Fig. 2.":             "The setup uses two pumps.",
	"The setup with two impellers is shown in Fig. 2.":             "The setup with two impellers is shown in the data.",
	"A platform, shown in Fig. 9, holds the lamp.":                 "A platform holds the lamp.",
	"The edge is found and the results are shown in Fig. 4.":       "The edge is found.",
	"The edge is found and is shown in Fig. 4.":                    "The edge is found.",
	"The data flow is summarized in Fig. 1.":                       "",
	"Details on the metrics are provided in the appendix.":         "",
	"Each image is cropped (see above), as shown in the appendix.": "Each image is cropped.",
	"A titanium probe is shown in Fig. 1.":                         "A titanium probe is shown in the data.",
	"A tumour was observed in the appendix.":                       "A tumour was observed in the appendix.",
	"The paper proposes a seal.":                                   "This disclosure proposes a seal.",
	"Eqs. (5) and (6) are exact, and Eq. 7 is not.":                "The equations are exact, and the equation is not.",
	"To our best knowledge no such seal exists.":                   "No such seal exists.",
	"in this paper, we seal our probe [3][4] (Fig. 2a)":            "The inventors seal the disclosed probe.",
	"As shown in Table 1, the gap is 5 µm [S1].":                   "The gap is 5 µm.",
	"The gap, as seen in Figures 2 and 3, is small [c12, c3].":     "The gap is small.",
	"Figure 2 shows that drag fell (p < 0.01; Fig. 6(b)).":         "The data show that drag fell (p < 0.01).",
	"The probe from Figure 5b was moored (Lee and Kim, 2020).":     "The probe was moored.",
	"The results are listed in Supplementary Table S2.":            "",
	"A conventional wiper wears, as our results show (4,5).":       "An existing wiper wears, as the results show.",
	"The present invention is a probe.":                            "One embodiment is a probe.",
	"We use the method of [7] with Eq. (3).":                       "The inventors use the method of other work with the equation.",
	"mRNA was stored in MnCl 2 , with the number of mice at 12":    "mRNA was stored in MnCl 2, with the number of mice at 12.",
	"Only the seal must hold for compound (3).":                    "Only the seal must hold for compound (3).",
	"It follows Lee et al.33,34 closely.":                          "It follows Lee et al. closely.",
	"Materials and Methods: A lattice was made.":                   "A lattice was made.",
	"It is worth noting that the gap is 5 µm.":                     "The gap is 5 µm.",
	"[3]": "",
}

func TestMend(t *testing.T) {
	for sentence, want := range mendings {
		if got := Mend(sentence); got != want {
			t.Errorf("Mend(%q) = %q, want %q", sentence, got, want)
		}
	}
}

func TestMendAndSoftenSettle(t *testing.T) {
	words := strings.Fields(`in this paper , we our seal the probe [3] ( ) Fig. 2a Table 1 as shown is only must a conventional essential . et al. Lee shows and [S1] here not`)
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		picked := make([]string, 1+random.IntN(10))
		for i := range picked {
			picked[i] = words[random.IntN(len(words))]
		}
		sentence := strings.Join(picked, " ")
		if once := Mend(sentence); Mend(once) != once {
			t.Errorf("Mend(%q) = %q, and then %q", sentence, once, Mend(once))
		}
		if soft := Soften(sentence, nil); len(Faults(soft, nil)) > 0 {
			t.Errorf("Soften(%q) = %q, with faults %q", sentence, soft, Faults(soft, nil))
		}
	}
}

func TestFaultsAndSoften(t *testing.T) {
	for _, c := range []struct{ sentence, quote, want string }{
		{"Only 3 of 20 samples cracked.", "Cracks formed in only 3 of 20 samples.", ""},
		{"The gene is essential for growth.", "We found it essential for growth.", ""},
		{"Only 3 of 20 samples cracked.", "Cracks formed in 3 of 20 samples.", "3 of 20 samples cracked."},
		{"The probe can only work when sealed.", "It can only work when sealed.", "The probe can work when sealed."},
		{"Calibration is an essential step.", "Calibration is an essential step.", "Calibration is a useful step."},
		{"The critical organs receive 2 Gy.", "The critical organ received 2 Gy.", ""},
		{"The critical seal is dry.", "The seal is dry.", "The useful seal is dry."},
		{"Drying is critical because it seals.", "Drying is critical because it seals.", "Drying is useful because it seals."},
		{"The seal must always be dry.", "The seal must always be dry.", "The seal may typically be dry."},
		{"The seal must not leak.", "", "The seal should not leak."},
		{"It is the only way.", "It is the only way.", "It is one way."},
	} {
		quotes := []string{c.quote}
		got := Soften(c.sentence, quotes)
		if kept := len(Faults(c.sentence, quotes)) == 0; kept != (c.want == "") || !kept && got != c.want || kept && got != c.sentence {
			t.Errorf("%q has faults %q and softens to %q, want %q", c.sentence, Faults(c.sentence, quotes), got, c.want)
		}
	}
}

func TestWhoseWork(t *testing.T) {
	for sentence, want := range map[string]string{
		"Lee et al. [4] built a copper shutter.":                          "attributed cites",
		"Previous studies have shown that algae grow fast.":               "attributed",
		"Shutters have been used on moored probes (Kim, 2019).":           "attributed cites",
		"Cells were lysed as previously described [12].":                  "cites",
		"We used the method of Lee et al. to count cells.":                "first cites",
		"The images were aligned with SIFT [7].":                          "cites",
		"The proposed probe has been shown to last a year.":               "first",
		"In future work, we will add a brush.":                            "planned first",
		"Further studies are needed to confirm this.":                     "planned",
		"In our previous study, we also reported a wiper.":                "attributed first",
		"We have previously shown that algae grow fast [2].":              "attributed first cites",
		"We previously developed a wiper, which we now seal.":             "first",
		"Based on our previous work, we chose a gap of 5 µm.":             "first",
		"Shadow bars were used to find the Sun in the past years.":        "attributed",
		"Conventional wipers require a shaft seal.":                       "attributed",
		"Conventional etching and lithography are used to make the pads.": "",
		"Conventional ovens need hours, whereas the dryer needs minutes.": "",
		"We have previously used steel, but switched to titanium.":        "first",
		"Liquid targets have been published by our group [12].":           "attributed first cites",
		"Conventional PCR was performed on each sample.":                  "",
		"Conventional wipers need 4 W, and the ring 1 W.":                 "",
		"The model predicts future frames.":                               "",
		"The valve will open when the pressure rises.":                    "",
	} {
		var got []string
		for i, is := range []bool{Planned(sentence), Attributed(sentence), FirstPerson(sentence), Cites(sentence)} {
			if is {
				got = append(got, []string{"planned", "attributed", "first", "cites"}[i])
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q is %q, want %q", sentence, got, want)
		}
	}
}

package review

import (
	"time"

	"logictree/internal/draft"
)

// disclosure is a source's date, and the date a year later.
type disclosure struct {
	File, Date string
	// YearLater is as exact as Date, and empty where that could not be read.
	YearLater string
}

func disclosures(sources []draft.Source) []disclosure {
	var all []disclosure
	for _, s := range sources {
		if s.Date != "" {
			all = append(all, dated(s))
		}
	}
	return all
}

func dated(s draft.Source) disclosure {
	for _, form := range []struct{ stored, shown, preposition string }{
		{time.DateOnly, "2 January 2006", "on "},
		{"2006-01", "January 2006", "in "},
		{"2006", "2006", "in "},
	} {
		date, err := time.Parse(form.stored, s.Date)
		if err != nil {
			continue
		}
		later := date.AddDate(1, 0, 0)
		if later.Day() != date.Day() { // from 29 February, the earlier day is the safe one
			later = later.AddDate(0, 0, -1)
		}
		return disclosure{File: s.File, Date: date.Format(form.shown), YearLater: form.preposition + later.Format(form.shown)}
	}
	return disclosure{File: s.File, Date: s.Date}
}

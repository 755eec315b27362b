package proofread

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"logictree/internal/prose"
)

var (
	// claimNumber matches "1.", "1)", "1-", "(1)", "Claim 1:", "[Claim 1]" and "2-5.".
	claimNumber = prose.Pattern(`^[\[(]?((?i:claims?) ?)?(\d{1,4})(?:\.? ?(?:[-–—,]|to|through|and) ?(\d{1,4}))?( ?[.):\]]+| ?[-–—]|)( |$|[\p{Lu}(])`)
	opensClaim  = prose.Pattern(`^(?:(?:An?|The|Use|Method|Process|Apparatus|Device|System|One or more|At least)\b|[(\[]\pL{3})`)
	status      = prose.Pattern(`(?i)^[(\[](?:(cancell?ed|deleted|not entered)|original|new|withdrawn[^)\]]*|(?:currently |previously )?(?:amended|presented|added))[)\]][:.]? ?|^(cancell?ed|deleted)\.?$`)
	runOn       = prose.Pattern(`\. (\d{1,4}\. (?:An?|The) )`)
)

// claimStart reads a line that starts with a claim's number.
func claimStart(text string) (Claim, bool) {
	m := claimNumber().FindStringSubmatch(text)
	if m == nil {
		return Claim{}, false
	}
	named, stop, after := m[1] != "", m[4] != "", m[5]
	claim := Claim{Text: strings.TrimSpace(text[len(m[0])-len(after):])}
	claim.Number, _ = strconv.Atoi(m[2]) // the pattern admits only digits
	claim.Last, _ = strconv.Atoi(m[3])   // and none is 0
	if claim.Last != 0 {
		return claim, claim.withoutStatus().Cancelled
	}
	if strings.ContainsAny(m[4], "-–—") { // not "5-Fluorouracil"
		return claim, after == " "
	}
	return claim, stop || named && claim.Text == "" || after == " " && opensClaim().MatchString(claim.Text)
}

// withoutStatus takes off an amendment's "(Currently amended)" or "(Canceled)".
func (c Claim) withoutStatus() Claim {
	if m := status().FindStringSubmatch(c.Text); m != nil {
		c.Text, c.Cancelled = c.Text[len(m[0]):], m[1]+m[2] != ""
	}
	return c
}

// readClaims reads from the first claim's line to the end of the claims, and
// returns how many lines that took.
func readClaims(lines []line) (claims []Claim, used int) {
	var texts []string // of the last claim
	finish := func() {
		if n := len(claims); n > 0 {
			claims[n-1].Text = prose.Line(strings.Join(texts, " "))
			claims[n-1] = claims[n-1].withoutStatus()
		}
	}
	lastStart := 0
	for i, l := range lines {
		if _, ok := claimStart(l.text); ok {
			lastStart = i
		}
	}
	for i, l := range lines {
		_, numbered := claimStart(l.text)
		// After the last claim may come a signature or an Abstract with no heading.
		trailer := i > lastStart && l.opens && closed(texts) && capitalised(l.text)
		if i > 0 && (abstractHeading().MatchString(l.text) || l.heading && !numbered && closed(texts) || trailer) {
			break
		}
		for text := range strings.SplitSeq(runOn().ReplaceAllString(l.text, ".\n$1"), "\n") {
			if claim, ok := claimStart(text); ok && (len(claims) == 0 || interrupts(claim, claims[len(claims)-1], texts)) {
				finish()
				claims, texts, text = append(claims, claim), nil, claim.Text
			}
			texts = append(texts, text)
		}
		used++
	}
	finish()
	return claims, used
}

// interrupts tells the next claim from a numbered step within this one, and
// from a wrapped line that happens to start with a number.
func interrupts(next, current Claim, texts []string) bool {
	last := texts[len(texts)-1]
	switch {
	case strings.HasSuffix(last, "claim"):
		return false
	case closed(texts):
		return next.Number > current.Number || next.Text == "" || opensClaim().MatchString(next.Text)
	case strings.HasSuffix(last, ";") || strings.HasSuffix(last, " and"):
		return capitalised(next.Text) && reference().MatchString(next.Text)
	}
	return opensClaim().MatchString(next.Text) && (next.Number == current.Number+1 || reference().MatchString(next.Text))
}

// closed reports whether a claim's lines so far make a whole claim.
func closed(texts []string) bool {
	last := texts[len(texts)-1]
	return strings.HasSuffix(strings.TrimRight(last, `"”`), ".") || Claim{Text: last}.withoutStatus().Cancelled
}

func capitalised(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsUpper(first)
}

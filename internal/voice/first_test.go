package voice_test

import (
	"testing"

	"logictree/internal/voice"
)

func TestASoleAuthorIsMended(t *testing.T) {
	for text, want := range map[string]string{
		"I then used my sensor.":             "The inventors then used the inventors' sensor.",
		"Type I can bind, and I is 5 mA.":    "Type I can bind, and I is 5 mA.",
		"The current I will rise with time.": "The current I will rise with time.",
	} {
		if got := voice.Mend(text); got != want {
			t.Errorf("Mend(%q) = %q, want %q", text, got, want)
		}
	}
}

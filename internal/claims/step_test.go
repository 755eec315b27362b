package claims_test

import (
	"testing"

	"logictree/internal/claims"
)

func TestStep(t *testing.T) {
	for text, want := range map[string]string{
		"pulses light source":                 "pulsing light source",
		"Measure dark reading":                "measuring dark reading",
		"repeats burst until index falls":     "repeating burst until index falls",
		"heating the vessel":                  "heating the vessel",
		"The controller samples the signal.":  "The controller samples the signal.",
		"Results show that a thick cap helps": "Results show that a thick cap helps",
		"Samples are dried in air":            "Samples are dried in air",
	} {
		if got := claims.Step(text); got != want {
			t.Errorf("Step(%q) = %q, want %q", text, got, want)
		}
	}
}

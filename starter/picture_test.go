package starter

import (
	"testing"
	"time"
)

func TestAnEstimateIsRough(t *testing.T) {
	for seconds, want := range map[time.Duration]string{
		7: "under a minute", 61: "about 1 minute", 451: "about 8 minutes", 2233: "about 35 minutes", 5400: "about 2 hours", 25_991: "about 7 hours",
	} {
		if got := roughly(seconds * time.Second); got != want {
			t.Errorf("%d s is %q, want %q", seconds, got, want)
		}
	}
}

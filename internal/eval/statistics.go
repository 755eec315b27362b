package eval

import (
	"math/rand/v2"
	"slices"
)

const resamples = 10_000

// Estimate is a mean over pairs.
type Estimate struct {
	Mean float64 `json:"mean"`
	// Interval is the 95% percentile bootstrap's. One pair gives none.
	Interval *[2]float64 `json:"interval,omitempty"`
}

func estimate(values []float64) Estimate {
	e := Estimate{Mean: mean(values)}
	if len(values) < 2 {
		return e
	}
	random := rand.New(rand.NewPCG(1, 1))
	means := make([]float64, resamples)
	for i := range means {
		for range values {
			means[i] += values[random.IntN(len(values))]
		}
		means[i] /= float64(len(values))
	}
	slices.Sort(means)
	e.Interval = &[2]float64{means[resamples/40], means[resamples-1-resamples/40]}
	return e
}

// mean is 0 for no values.
func mean(values []float64) float64 {
	sum := 0.0
	for _, v := range values {
		sum += v
	}
	return sum / float64(max(1, len(values)))
}

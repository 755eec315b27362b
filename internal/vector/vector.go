// Package vector compares embeddings.
package vector

// Cosine returns the cosine similarity of two unit vectors of one model.
func Cosine(a, b []float32) float64 {
	var sum float32
	for i := range min(len(a), len(b)) {
		sum += a[i] * b[i]
	}
	return float64(sum)
}

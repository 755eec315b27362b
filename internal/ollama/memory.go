package ollama

// slots is the number of answers to write at once. Ollama reserves each one's
// context at the start and refuses a model that does not fit, so the contexts
// get at most half of the memory that the weights leave.
func slots(wanted, context int, memory int64) int {
	const (
		weights  = 3 << 30
		perToken = 192 << 10 // SmallModel's, which is more than DefaultModel's
	)
	return max(min(wanted, int((memory-weights)/2/(int64(context)*perToken))), 1)
}

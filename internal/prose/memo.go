package prose

import (
	"strings"
	"sync"
)

// memoWords is a large vocabulary, in a few megabytes.
const memoWords = 100_000

// memo returns f with its results remembered. Stemming and byte-pair encoding
// are slow, and a draft meets the same few thousand words over and over.
func memo[T any](f func(word string) T) func(word string) T {
	var mu sync.RWMutex
	known := map[string]T{}
	return func(word string) T {
		mu.RLock()
		result, ok := known[word]
		mu.RUnlock()
		if ok {
			return result
		}
		word = strings.Clone(word) // so as not to keep the whole text alive
		result = f(word)
		mu.Lock()
		defer mu.Unlock()
		if len(known) >= memoWords {
			clear(known)
		}
		known[word] = result
		return result
	}
}

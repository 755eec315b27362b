package prose

import (
	"regexp"
	"sync"
)

// Pattern compiles a regular expression at its first use, so that it costs the
// program's start nothing.
func Pattern(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}

package starter

import (
	"context"
	"math"

	"github.com/spf13/pflag"

	"logictree/internal/budget"
)

const maxTokens = "max-tokens"

func spendingFlag(f *pflag.FlagSet) {
	f.Uint(maxTokens, 0, "hold the run before it spends more `tokens` than this, read and written; 0 lifts a cap")
}

// capSpending changes a run's cap on tokens, if the command was given one.
func (s *session) capSpending(ctx context.Context, run string) error {
	tokens, err := s.flags.GetUint(maxTokens)
	if err != nil || !s.flags.Changed(maxTokens) {
		return err
	}
	return budget.Set(ctx, s.store, run, int(min(tokens, math.MaxInt/2)))
}

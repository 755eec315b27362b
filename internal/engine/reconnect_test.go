package engine

import (
	"context"
	"testing"

	"go.temporal.io/api/serviceerror"
	"google.golang.org/grpc"
)

func TestRetryBriefly(t *testing.T) {
	for _, c := range []struct {
		failure   error
		failures  int
		wantCalls int
	}{
		{serviceerror.NewUnavailable("stopping"), 4, 5},
		{serviceerror.NewQueryFailed("[TMPRL1100] invalid state transition"), 1, 2},
		{serviceerror.NewQueryFailed("[TMPRL1100] invalid state transition"), 9, 3},
		{serviceerror.NewQueryFailed("unknown query"), 9, 1},
	} {
		calls := 0
		err := retryBriefly(t.Context(), "", nil, nil, nil, func(context.Context, string, any, any, *grpc.ClientConn, ...grpc.CallOption) error {
			if calls++; calls > c.failures {
				return nil
			}
			return serviceerror.ToStatus(c.failure).Err()
		})
		if calls != c.wantCalls || (err == nil) != (calls > c.failures) {
			t.Errorf("%v: made %d calls, want %d; returned %v", c.failure, calls, c.wantCalls, err)
		}
	}
}

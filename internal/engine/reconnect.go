package engine

import (
	"context"
	"strings"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/backoff"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

// reconnectWithin bounds the pause between attempts to reach a lost server,
// which the SDK lets grow to 10 s.
func reconnectWithin(limit time.Duration) grpc.DialOption {
	return grpc.WithConnectParams(grpc.ConnectParams{
		Backoff:           backoff.Config{BaseDelay: 20 * time.Millisecond, Multiplier: 1.6, Jitter: 0.2, MaxDelay: limit},
		MinConnectTimeout: 20 * time.Second,
	})
}

// retryBriefly repeats a call whose failure passes at once. The SDK would back
// off for longer, and does not repeat calls to the bare workflow service at all.
func retryBriefly(ctx context.Context, method string, request, reply any,
	conn *grpc.ClientConn, invoke grpc.UnaryInvoker, options ...grpc.CallOption,
) error {
	for attempt := 1; ; attempt++ {
		err := invoke(ctx, method, request, reply, conn, options...)
		if attempt >= attemptsFor(err) || !sleep(ctx, 25*time.Millisecond) {
			return err
		}
	}
}

func attemptsFor(err error) int {
	switch s := status.Convert(err); {
	case s.Code() == codes.Unavailable:
		// The server is starting or stopping.
		return 40
	case s.Code() == codes.InvalidArgument && strings.Contains(s.Message(), "[TMPRL1100]"):
		// A query's replay failed. After a takeover that happens, now and then, to
		// a sound run; a real mismatch of code and history fails again.
		return 3
	default:
		return 1
	}
}

// sleep waits for d, and reports false if ctx ended first.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}

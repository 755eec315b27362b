package engine

import (
	"context"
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

// retryBriefly repeats, for up to a second, a call that met a server as it
// started or stopped. The SDK would back off for longer, and does not repeat
// calls to the bare workflow service at all.
func retryBriefly() grpc.DialOption {
	const attempts, pause = 40, 25 * time.Millisecond
	return grpc.WithChainUnaryInterceptor(func(ctx context.Context, method string, request, reply any,
		conn *grpc.ClientConn, invoke grpc.UnaryInvoker, options ...grpc.CallOption,
	) error {
		for attempt := 1; ; attempt++ {
			err := invoke(ctx, method, request, reply, conn, options...)
			if status.Code(err) != codes.Unavailable || attempt == attempts || !sleep(ctx, pause) {
				return err
			}
		}
	})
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

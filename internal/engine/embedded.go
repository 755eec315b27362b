package engine

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"
	"go.temporal.io/sdk/client"
	"go.uber.org/zap"
	"google.golang.org/grpc"

	"logictree/internal/seal"
)

const (
	// target stands for whichever process hosts Temporal; see dialHost.
	target = "passthrough:///logictree"

	lockPoll    = 50 * time.Millisecond
	hostTimeout = 20 * time.Second
)

// embedded is one process's share in a home's Temporal. The holder of the lock
// is the host. The others are its guests, and wait to take over.
type embedded struct {
	options Options
	dir     folder
	tls     *tls.Config
	lock    *flock.Flock
	hosting atomic.Bool

	stop context.CancelFunc
	done chan struct{}
	err  error // Of stopping; valid once done is closed.
}

func openEmbedded(ctx context.Context, o Options) (*Engine, error) {
	dir := folder(filepath.Join(o.Home, "temporal"))
	m, err := enter(dir, o)
	if err != nil {
		return nil, dir.blameDisk(err)
	}

	c, err := dial(ctx, o, client.Options{
		HostPort:                target,
		WorkerHeartbeatInterval: -1,
		ConnectionOptions: client.ConnectionOptions{
			TLS:                  m.tls,
			DialOptions:          m.dialOptions(),
			GetSystemInfoTimeout: hostTimeout,
			GrpcCompression:      &client.GrpcCompressionNone{},
		},
	})
	if err != nil {
		_ = m.close()
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		return nil, dir.blameDisk(fmt.Errorf("the logictree process that holds %s does not answer; resume it or end it", o.Home))
	}

	e := &Engine{Client: c, Namespace: client.DefaultNamespace, embedded: m}
	if err := dir.checkIdentity(identityOf(o)); err != nil {
		_ = e.Close()
		return nil, err
	}
	return e, nil
}

// enter makes this process the host if there is none, and else a guest.
func enter(dir folder, o Options) (*embedded, error) {
	// The home's own secret, as all the machines of a cluster share o.Key.
	secret, err := seal.Load(string(dir), "")
	if err != nil {
		return nil, err
	}
	m := &embedded{options: o, dir: dir, lock: flock.New(dir.path("lock")), done: make(chan struct{})}
	if m.tls, err = mutualTLS(secret); err != nil {
		return nil, err
	}
	h, err := m.tryHosting(uiAccess{})
	if err != nil {
		return nil, err
	}

	ctx, stop := context.WithCancel(context.Background())
	m.stop = stop
	go func() {
		defer close(m.done)
		m.err = m.run(ctx, h)
	}()
	return m, nil
}

// tryHosting starts Temporal if the lock is free, and else returns nil.
func (m *embedded) tryHosting(ui uiAccess) (*host, error) {
	if err := m.dir.checkMachine(); err != nil {
		return nil, err
	}
	locked, err := m.lock.TryLock()
	if err != nil {
		return nil, fmt.Errorf("cannot lock LOGICTREE_HOME: %w", err)
	}
	if !locked {
		return nil, nil
	}
	h, err := m.startHost(ui)
	if err != nil {
		_ = m.lock.Unlock()
		return nil, err
	}
	m.hosting.Store(true)
	return h, nil
}

// run waits to become the host, unless h says that it is, and hosts until ctx ends.
func (m *embedded) run(ctx context.Context, h *host) error {
	for pause := lockPoll; h == nil; {
		if !sleep(ctx, pause) {
			return nil
		}
		// The UI's address has been shown, so a successor keeps it.
		var err error
		if h, err = m.tryHosting(m.dir.readNotice().UI); err != nil {
			m.options.Log.Warn("cannot take over Temporal", zap.Error(err))
			pause = time.Second
		}
	}
	err := h.serve(ctx)
	m.hosting.Store(false)
	return errors.Join(err, m.lock.Unlock())
}

func (m *embedded) close() error {
	m.stop()
	<-m.done
	return m.err
}

// dialOptions make a connection follow Temporal from host to host. In between,
// calls wait.
func (m *embedded) dialOptions() []grpc.DialOption {
	return []grpc.DialOption{
		grpc.WithContextDialer(m.dialHost),
		grpc.WithDefaultCallOptions(grpc.WaitForReady(true)),
		reconnectWithin(100 * time.Millisecond),
		grpc.WithChainUnaryInterceptor(retryBriefly),
	}
}

func (m *embedded) dialHost(ctx context.Context, _ string) (net.Conn, error) {
	address := m.dir.readNotice().Address
	if address == "" {
		return nil, errors.New("no process hosts Temporal")
	}
	return new(net.Dialer).DialContext(ctx, "tcp", address)
}

func (m *embedded) uiURL(page string) string {
	return m.dir.readNotice().UI.url(page)
}

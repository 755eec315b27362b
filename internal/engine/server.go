package engine

import (
	"context"
	"crypto/tls"
	"fmt"
	"net"
	"path"
	"strings"
	"sync/atomic"

	"go.temporal.io/api/serviceerror"
	"go.temporal.io/server/common/authorization"
	"go.temporal.io/server/common/config"
	"go.temporal.io/server/common/membership/static"
	"go.temporal.io/server/common/metrics"
	"go.temporal.io/server/common/primitives"
	"go.temporal.io/server/temporal"
	"go.uber.org/dig"
	"go.uber.org/zap"
	"google.golang.org/grpc"
)

// services leaves out Temporal's own worker service, which takes a second to
// stop and does nothing that we use.
var services = []string{"frontend", "history", "matching"}

// server is the Temporal server.
type server struct {
	temporal  temporal.Server
	addresses map[string]*net.TCPAddr // By service.

	serving  atomic.Bool
	stopping context.Context
	dismiss  context.CancelFunc
}

func startServer(dir folder, mutual *tls.Config, log *zap.Logger) (*server, error) {
	database, err := openDatabase(dir)
	if err != nil {
		return nil, err
	}
	s := new(server)
	s.stopping, s.dismiss = context.WithCancel(context.Background())
	// Temporal takes port numbers and not listeners, so a port that was free
	// may be gone by the time that it is needed.
	for range 3 {
		if err = s.build(database, mutual, log); err == nil {
			break
		}
	}
	if err != nil {
		return nil, dig.RootCause(err)
	}
	if err := s.temporal.Start(); err != nil {
		_ = s.stop()
		return nil, dig.RootCause(err)
	}
	s.serving.Store(true)
	return s, nil
}

func (s *server) build(database *config.SQL, mutual *tls.Config, log *zap.Logger) (err error) {
	defer func() {
		if fatal := recover(); fatal != nil { // See serverLogger.
			err = fmt.Errorf("%v", fatal)
		}
	}()
	addresses, err := freeAddresses(services)
	if err != nil {
		return err
	}
	s.addresses = addresses

	// With fixed members, a restart need not wait for the last host's to expire.
	// The worker service must be among them, though nothing calls it.
	hosts := map[primitives.ServiceName]static.Hosts{primitives.WorkerService: static.SingleLocalHost(anyLoopbackPort)}
	for name, address := range addresses {
		hosts[primitives.ServiceName(name)] = static.SingleLocalHost(address.String())
	}
	s.temporal, err = temporal.NewServer(
		temporal.ForServices(services),
		temporal.WithConfig(serverConfig(database, addresses)),
		temporal.WithDynamicConfigClient(tuning()),
		temporal.WithStaticHosts(hosts),
		temporal.WithTLSConfigFactory(tlsEverywhere{mutual}),
		temporal.WithAuthorizer(authorization.NewNoopAuthorizer()),
		temporal.WithCustomMetricsHandler(metrics.NoopMetricsHandler),
		temporal.WithLogger(serverLogger(log, &s.serving)),
		temporal.WithChainedFrontendGrpcInterceptors(s.endWaitsOnStop),
	)
	return err
}

func (s *server) stop() error {
	s.serving.Store(false)
	s.dismiss()
	return s.temporal.Stop()
}

// endWaitsOnStop sends the callers of long polls and queries on to the next
// host. The server would otherwise wait for them before it stopped.
func (s *server) endWaitsOnStop(ctx context.Context, request any, info *grpc.UnaryServerInfo, handle grpc.UnaryHandler) (any, error) {
	method := path.Base(info.FullMethod)
	if !strings.HasPrefix(method, "Poll") && method != "GetWorkflowExecutionHistory" && method != "QueryWorkflow" {
		return handle(ctx, request)
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(s.stopping, cancel)()

	reply, err := handle(ctx, request)
	if err != nil && s.stopping.Err() != nil {
		return nil, serviceerror.NewUnavailable("this process no longer hosts Temporal")
	}
	return reply, err
}

// freeAddresses finds each name a port of its own.
func freeAddresses(names []string) (map[string]*net.TCPAddr, error) {
	addresses := make(map[string]*net.TCPAddr)
	for _, name := range names {
		listener, err := net.Listen("tcp", anyLoopbackPort)
		if err != nil {
			return nil, err
		}
		defer listener.Close() // Held until all are chosen, so that they differ.
		addresses[name] = listener.Addr().(*net.TCPAddr)
	}
	return addresses, nil
}

package engine

import (
	"bytes"
	"context"
	"crypto/tls"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"go.uber.org/zap"
	"go.uber.org/zap/zaptest/observer"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/health/grpc_health_v1"

	"logictree/internal/seal"
)

func TestNothingIsReadableInFilesOrLogs(t *testing.T) {
	t.Parallel()
	core, logs := observer.New(zap.DebugLevel)
	o := optionsFor(filepath.Join(t.TempDir(), "home"))
	o.Log = zap.New(core)
	e := openEngine(t, o)
	startWorker(t, e)
	err := start(t, e, "run-in-the-clear", Job{Text: secret, Steps: 2, Fail: true}).Get(t.Context(), nil)
	if err == nil || !strings.Contains(err.Error(), "cannot draft "+secret) {
		t.Fatalf("the owner was told %v", err)
	}

	var stored []byte
	check(t, filepath.WalkDir(o.Home, func(path string, entry fs.DirEntry, _ error) error {
		if info, err := entry.Info(); err == nil && info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s has mode %v", path, info.Mode())
		}
		data, _ := os.ReadFile(path) // A folder adds nothing.
		stored = append(stored, data...)
		return nil
	}))
	if !bytes.Contains(stored, []byte("run-in-the-clear")) {
		t.Error("the search missed the database")
	}
	if bytes.Contains(stored, []byte(secret)) {
		t.Error("the home holds a paper's text")
	}

	if logs.FilterMessage("Activity error.").Len() == 0 {
		t.Error("the failure was not logged")
	}
	for _, entry := range logs.All() {
		line := fmt.Sprint(entry.Message, entry.ContextMap())
		t.Log(line)
		if entry.Level < zap.WarnLevel || strings.Contains(line, secret) {
			t.Errorf("logged at level %v: %s", entry.Level, line)
		}
	}
}

func TestEveryPortNeedsTheHomesCertificate(t *testing.T) {
	t.Parallel()
	dir := folder(t.TempDir())
	owner := must(mutualTLS(must(seal.Load("", testKey))))
	s, err := startServer(dir, owner, zap.NewNop())
	check(t, err)
	defer s.stop() //nolint:errcheck // Not under test.

	// The strangers trust the server, so any refusal is the server's.
	anonymous, otherHome := owner.Clone(), must(mutualTLS(must(seal.Load("", otherKey))))
	anonymous.Certificates, otherHome.RootCAs = nil, owner.RootCAs
	for _, service := range services {
		address := s.addresses[service].String()
		check(t, ping(t.Context(), address, credentials.NewTLS(owner)))
		for _, stranger := range []*tls.Config{anonymous, otherHome} {
			if ping(t.Context(), address, credentials.NewTLS(stranger)) == nil {
				t.Errorf("%s answered a stranger", service)
			}
		}
		if ping(t.Context(), address, insecure.NewCredentials()) == nil {
			t.Errorf("%s answered without TLS", service)
		}
	}
}

func ping(ctx context.Context, address string, creds credentials.TransportCredentials) error {
	conn := must(grpc.NewClient(address, grpc.WithTransportCredentials(creds)))
	defer conn.Close()
	_, err := grpc_health_v1.NewHealthClient(conn).Check(ctx, &grpc_health_v1.HealthCheckRequest{})
	return err
}

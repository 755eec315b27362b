package engine

import (
	"crypto/rand"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"time"

	"go.temporal.io/sdk/converter"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"

	"logictree/internal/engine/codec"
	"logictree/internal/engine/webui"
)

// uiAccess is what its owner needs to open the UI.
type uiAccess struct {
	Address string `json:"address"`
	Token   string `json:"token"`
}

func (a uiAccess) url(page string) string {
	if a.Address == "" {
		return ""
	}
	return "http://" + a.Address + page + "?token=" + a.Token
}

// ui is Temporal's web UI, served on a loopback port.
type ui struct {
	access uiAccess
	http   *http.Server
	conn   *grpc.ClientConn
}

func (m *embedded) startUI(access uiAccess) (*ui, error) {
	conn, err := m.decodingConn()
	if err != nil {
		return nil, err
	}
	listener, access, err := listen(access)
	if err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	handler, err := webui.New(conn, access.Token)
	if err != nil {
		return nil, errors.Join(err, conn.Close(), listener.Close())
	}
	server := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second, ErrorLog: log.New(io.Discard, "", 0)}
	go func() { _ = server.Serve(listener) }() // It returns when stop closes it.
	return &ui{access: access, http: server, conn: conn}, nil
}

func (u *ui) stop() error { return errors.Join(u.http.Close(), u.conn.Close()) }

// listen keeps to the given access if its port is free. A new port gets a new
// token, as whoever has the old port may have been sent the old one.
func listen(access uiAccess) (net.Listener, uiAccess, error) {
	// A killed host may let go of the lock a moment before the port.
	for attempt := 0; access.Address != "" && attempt < 20; attempt++ {
		if listener, err := net.Listen("tcp", access.Address); err == nil {
			return listener, access, nil
		}
		time.Sleep(lockPoll)
	}
	listener, err := net.Listen("tcp", anyLoopbackPort)
	if err != nil {
		return nil, uiAccess{}, err
	}
	return listener, uiAccess{Address: listener.Addr().String(), Token: rand.Text()}, nil
}

// decodingConn connects to Temporal so that the UI receives payloads and
// failures decrypted, and what it sends, such as a signal, is encrypted.
func (m *embedded) decodingConn() (*grpc.ClientConn, error) {
	failures, err := converter.NewFailureGRPCClientInterceptor(
		converter.NewFailureGRPCClientInterceptorOptions{EncodeCommonAttributes: true})
	if err != nil {
		return nil, err
	}
	payloads, err := converter.NewPayloadCodecGRPCClientInterceptor(
		converter.PayloadCodecGRPCClientInterceptorOptions{Codecs: []converter.PayloadCodec{codec.New(m.options.Key)}})
	if err != nil {
		return nil, err
	}
	return grpc.NewClient(target, append(m.dialOptions(),
		grpc.WithTransportCredentials(credentials.NewTLS(m.tls)),
		grpc.WithDefaultCallOptions(grpc.MaxCallRecvMsgSize(64<<20)),
		grpc.WithChainUnaryInterceptor(failures, payloads),
	)...)
}

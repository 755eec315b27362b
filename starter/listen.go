package starter

import (
	"fmt"
	"net"
	"net/http"
	"time"
)

// listen serves handler at the address of --listen, until the server is closed.
func listen(address string, handler http.Handler) (*http.Server, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, badInput(fmt.Errorf("--listen needs a free address such as 127.0.0.1:9464 (%w)", err))
	}
	server := &http.Server{Addr: listener.Addr().String(), Handler: handler, ReadHeaderTimeout: 10 * time.Second}
	go func() { _ = server.Serve(listener) }() // it ends only with Close
	return server, nil
}

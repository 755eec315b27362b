// Modelsim serves the simulated model, for tests and benchmarks.
package main

import (
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"

	"logictree/internal/modelsim"
)

func main() {
	var o modelsim.Options
	address := flag.String("listen", "127.0.0.1:8099", "the `address` to listen on; port 0 takes a free one")
	flag.Float64Var(&o.TokensPerSecond, "tokens-per-second", 0, "the `rate` at which each call writes (default: at once)")
	flag.IntVar(&o.Slots, "slots", 0, "most `calls` written at once (default: no limit)")
	flag.Float64Var(&o.FailShare, "fail", 0, "the `share` of chat calls that fail, from 0 to 1")
	flag.Parse()
	listener, err := net.Listen("tcp", *address)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("http://%s/v1\n", listener.Addr())
	log.Fatal(http.Serve(listener, modelsim.New(o)))
}

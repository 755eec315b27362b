package codec

import (
	"net/http"
	"strings"

	"go.temporal.io/sdk/converter"

	"logictree/internal/seal"
)

// maxRequest is above the 50 MiB that a whole history can hold, in base64.
const maxRequest = 80 << 20

// Handler is the codec server for a cluster's UI, whose origin is like
// "https://temporal.example.com". It turns away every other web page. It cannot
// tell who the user is, so it belongs behind whatever guards that UI.
func Handler(key seal.Key, origin string) http.Handler {
	origin = strings.TrimSuffix(origin, "/")
	codec := http.MaxBytesHandler(converter.NewPayloadCodecHTTPHandler(New(key)), maxRequest)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if origin == "" || r.Header.Get("Origin") != origin {
			http.Error(w, "only Temporal's UI may use this codec", http.StatusForbidden)
			return
		}
		w.Header().Set("Access-Control-Allow-Origin", origin)
		w.Header().Set("Access-Control-Allow-Credentials", "true")
		w.Header().Set("Access-Control-Allow-Headers", "Authorization, Authorization-Extras, Content-Type, X-Namespace")
		if r.Method == http.MethodOptions {
			w.WriteHeader(http.StatusNoContent)
			return
		}
		codec.ServeHTTP(w, r)
	})
}

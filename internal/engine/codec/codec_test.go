package codec_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	commonpb "go.temporal.io/api/common/v1"
	"go.temporal.io/sdk/converter"

	"logictree/internal/engine/codec"
	"logictree/internal/seal"
)

func newKey(t *testing.T) seal.Key {
	t.Helper()
	key, err := seal.Load(t.TempDir(), "")
	if err != nil {
		t.Fatal(err)
	}
	return key
}

func TestOnlyItsKeyReadsAPayload(t *testing.T) {
	key := newKey(t)
	payload, err := codec.DataConverter(key).ToPayload("zeppelin")
	if err != nil || strings.Contains(payload.String(), "zeppelin") {
		t.Fatalf("encoded as %v, %v", payload, err)
	}
	var got string
	if err := codec.DataConverter(key).FromPayload(payload, &got); err != nil || got != "zeppelin" {
		t.Errorf("decoded as %q, %v", got, err)
	}
	if err := codec.DataConverter(newKey(t)).FromPayload(payload, &got); err == nil {
		t.Error("another key read it")
	}
}

func TestHandlerServesOnlyTheUI(t *testing.T) {
	const ui = "https://temporal.example.com"
	key := newKey(t)
	handler := codec.Handler(key, ui+"/")
	server := httptest.NewServer(handler)
	defer server.Close()
	payload, _ := codec.DataConverter(key).ToPayload("zeppelin")

	for origin, allowed := range map[string]bool{ui: true, "https://other.example.com": false, "": false} {
		remote := converter.NewRemotePayloadCodec(converter.RemotePayloadCodecOptions{
			Endpoint:      server.URL,
			ModifyRequest: func(r *http.Request) error { r.Header.Set("Origin", origin); return nil },
		})
		decoded, err := remote.Decode([]*commonpb.Payload{payload})
		if got := err == nil && string(decoded[0].GetData()) == `"zeppelin"`; got != allowed {
			t.Errorf("from %q: %v, %v", origin, decoded, err)
		}

		preflight, answer := httptest.NewRequest(http.MethodOptions, "/decode", nil), httptest.NewRecorder()
		preflight.Header.Set("Origin", origin)
		handler.ServeHTTP(answer, preflight)
		if got := answer.Header().Get("Access-Control-Allow-Origin") == ui; got != allowed {
			t.Errorf("preflight from %q: %v", origin, answer.Header())
		}
	}
}

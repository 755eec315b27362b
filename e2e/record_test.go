package e2e

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"go.temporal.io/api/common/v1"
	"go.temporal.io/api/enums/v1"
	"go.temporal.io/api/history/v1"
	"go.temporal.io/api/proxy"
	"go.temporal.io/api/temporalproto"

	"logictree/internal/engine"
	"logictree/internal/engine/codec"
	"logictree/internal/seal"
	"logictree/internal/simtest"
	"logictree/internal/store"
)

var record = flag.String("record", "", "keep this build's histories and store in testdata, under a `version`")

// recordedKey opens the stores in testdata, which hold only the example.
const recordedKey = "LOGICTREE_KEY=AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8="

const note = "The window is sealed to the housing by a fluorosilicone gasket that is compressed by 18%."

// TestRecord keeps what later builds must still understand: workflow histories,
// a store and a draft.json.
//
//	go test ./e2e -run TestRecord -record VERSION
func TestRecord(t *testing.T) {
	if *record == "" {
		t.Skip("-record VERSION records")
	}
	u := newUser(t)
	u.env = append(u.env, recordedKey)
	u.model.Set(simtest.Habit{Edit: func(call simtest.Call, a *simtest.Answer) {
		simtest.LeaveOpen(call, a)
		simtest.Say("The light source is an infrared diode that emits at 940 nm.")(call, a)
	}})
	u.write("papers/paper.md", u.read("paper.md"))
	u.run("draft", "papers", "--length", "300")
	first := u.draft("drafts/paper").Run.ID
	var archive bytes.Buffer
	zipped := zip.NewWriter(&archive)
	u.check(zipped.AddFS(os.DirFS(u.path("home/store"))))
	u.check(zipped.Close())
	u.keep("testdata/stores/"+*record+".zip", archive.Bytes())
	u.keep("testdata/stores/"+*record+".json", u.read("drafts/paper/draft.json"))

	u.answer("drafts/paper")
	u.run("revise", "drafts/paper", "--with", "drafts/paper/questions.md")
	u.run("draft", "paper.md", "--length", "300", "--review-tree", "--out", "reviewed")
	u.run("approve", "reviewed/paper")
	var status struct{ Batch string }
	u.check(json.Unmarshal([]byte(u.run("status", first, "--json")), &status))

	e, key := u.temporal()
	runs := map[string]string{"batch": status.Batch, "draft": first, "revise": u.draft("drafts/paper").Run.ID, "reviewed": u.draft("reviewed/paper").Run.ID}
	for _, event := range u.history(e, key, first).Events {
		if child := event.GetChildWorkflowExecutionStartedEventAttributes(); child != nil {
			runs[strings.ToLower(child.WorkflowType.Name)] = child.WorkflowExecution.WorkflowId
		}
	}
	// A worker's identity and its own queue name the machine.
	machine := regexp.MustCompile(`"(identity|name)":"[^"]*[@:][^"]*"`)
	for name, id := range runs {
		data, err := temporalproto.CustomJSONMarshalOptions{}.Marshal(u.history(e, key, id))
		u.check(err)
		var compact bytes.Buffer
		u.check(json.Compact(&compact, data))
		data = bytes.ReplaceAll(machine.ReplaceAll(compact.Bytes(), []byte(`"$1":"worker"`)), []byte(`{"eventId"`), []byte("\n"+`{"eventId"`))
		u.keep(fmt.Sprintf("../workflows/testdata/%s-%s.json", *record, name), append(data, '\n'))
	}
}

func (u *user) keep(path string, data []byte) {
	u.check(os.MkdirAll(filepath.Dir(path), 0o700))
	u.check(os.WriteFile(path, data, 0o600))
}

// temporal connects to the Temporal of a home that has the recordedKey.
func (u *user) temporal() (*engine.Engine, seal.Key) {
	home := u.path("home")
	key, err := seal.Load(home, strings.TrimPrefix(recordedKey, "LOGICTREE_KEY="))
	u.check(err)
	s, err := store.Open(u.Context(), home, "", key)
	u.check(err)
	defer s.Close()
	e, err := engine.Open(u.Context(), engine.Options{Home: home, Key: key, StoreID: s.ID()})
	u.check(err)
	u.Cleanup(func() { e.Close() })
	return e, key
}

// history returns a workflow's history, decoded.
func (u *user) history(e *engine.Engine, key seal.Key, id string) *history.History {
	h := &history.History{}
	for events := e.Client.GetWorkflowHistory(u.Context(), id, "", false, enums.HISTORY_EVENT_FILTER_TYPE_ALL_EVENT); events.HasNext(); {
		event, err := events.Next()
		u.check(err)
		h.Events = append(h.Events, event)
	}
	u.check(proxy.VisitPayloads(u.Context(), h, proxy.VisitPayloadsOptions{
		SkipSearchAttributes: true,
		Visitor: func(_ *proxy.VisitPayloadsContext, payloads []*common.Payload) ([]*common.Payload, error) {
			return codec.New(key).Decode(payloads)
		},
	}))
	return h
}

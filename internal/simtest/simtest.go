// Package simtest serves the simulated model to a test, which can make it
// misbehave and see what it was asked.
package simtest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"sync"
	"time"

	"logictree/internal/modelsim"
)

// Name is the model's name, for chat and for embedding.
const Name = "sim"

// Call is a chat call that was answered.
type Call struct {
	Task, Prompt string
	Seed         int64
}

// Answer is what the model is about to say.
type Answer struct {
	Text string
	Cut  bool
}

// Habit is how the model departs from the plain simulation. The zero value does not.
type Habit struct {
	// Status and Code, if set, are the error that every chat call gets.
	Status int
	Code   string
	// StallAt, if not 0, is the chat call from which on none is answered until
	// the habit changes.
	StallAt int
	Edit    func(Call, *Answer)
}

// Server is a simulated model on a loopback port.
type Server struct {
	// URL is the base URL of its API.
	URL string

	http *httptest.Server
	sim  *modelsim.Server

	mu      sync.Mutex
	habit   Habit
	arrived int
	calls   []Call
}

// Start starts a server, which ends with the test.
func Start(cleanup func(func())) *Server {
	s := &Server{sim: modelsim.New(modelsim.Options{})}
	mux := http.NewServeMux()
	mux.Handle("/", s.sim)
	mux.HandleFunc("POST /v1/chat/completions", s.chat)
	s.http = httptest.NewServer(mux)
	s.URL = s.http.URL + "/v1"
	cleanup(s.Stop)
	return s
}

// Stop closes the server's port.
func (s *Server) Stop() {
	s.Set(Habit{})
	s.http.Close()
}

// Set changes the model's habit.
func (s *Server) Set(h Habit) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.habit, s.arrived = h, 0
}

// Calls returns the calls that were answered, in order.
func (s *Server) Calls() []Call {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.calls)
}

// Stats returns the simulation's own counts.
func (s *Server) Stats() modelsim.Stats { return s.sim.Stats() }

var taskLine = regexp.MustCompile(`(?m)^Task: (\S+)`)

func (s *Server) chat(w http.ResponseWriter, r *http.Request) {
	var request struct {
		Messages []struct{ Content string }
		Seed     int64
	}
	body, err := io.ReadAll(r.Body)
	if err != nil || json.Unmarshal(body, &request) != nil {
		return // the caller was killed
	}
	call := Call{Prompt: request.Messages[len(request.Messages)-1].Content, Seed: request.Seed}
	if m := taskLine.FindStringSubmatch(call.Prompt); m != nil {
		call.Task = m[1]
	}
	habit, ok := s.admit(r)
	if !ok {
		return
	}
	w.Header().Set("Content-Type", "application/json")
	if habit.Status != 0 {
		w.WriteHeader(habit.Status)
		fmt.Fprintf(w, `{"error":{"code":%q,"message":%q}}`, habit.Code, http.StatusText(habit.Status))
		return
	}
	r.Body = io.NopCloser(bytes.NewReader(body))
	recorded := httptest.NewRecorder()
	s.sim.ServeHTTP(recorded, r)
	var reply completion
	if json.Unmarshal(recorded.Body.Bytes(), &reply) != nil {
		return
	}
	choice := &reply.Choices[0]
	answer := Answer{Text: choice.Message.Content}
	if habit.Edit != nil {
		habit.Edit(call, &answer)
	}
	if choice.Message.Content = answer.Text; answer.Cut {
		choice.FinishReason = "length"
	}
	s.mu.Lock()
	s.calls = append(s.calls, call)
	s.mu.Unlock()
	_ = json.NewEncoder(w).Encode(reply) // the caller has gone
}

type completion struct {
	Choices [1]struct {
		Message struct {
			Content string `json:"content"`
		} `json:"message"`
		FinishReason string `json:"finish_reason"`
	} `json:"choices"`
	Usage json.RawMessage `json:"usage"`
}

// admit waits out a stall, and reports false if the caller did not.
func (s *Server) admit(r *http.Request) (Habit, bool) {
	for r.Context().Err() == nil {
		s.mu.Lock()
		s.arrived++
		habit, arrived := s.habit, s.arrived
		s.mu.Unlock()
		if habit.StallAt == 0 || arrived < habit.StallAt {
			return habit, true
		}
		time.Sleep(20 * time.Millisecond)
	}
	return Habit{}, false
}

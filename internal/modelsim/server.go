// Package modelsim is a simulated OpenAI-compatible model, for tests and
// benchmarks. It answers from each request's own evidence, at the length that
// was asked for. It measures orchestration, and says nothing of a draft's quality.
package modelsim

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"net/http"
	"sync"
	"time"

	"logictree/internal/prose"
)

// Options shape the simulation. The zero value answers at once, and never fails.
type Options struct {
	// TokensPerSecond is the rate at which each call writes.
	TokensPerSecond float64
	// Slots is the most calls that are written at once; the rest wait.
	Slots int
	// FailShare of the chat calls, chosen at random, get a 429 or a 5xx.
	FailShare float64
}

// Stats is what a server has done. GET /stats returns it.
type Stats struct {
	// Calls counts the chat calls that were answered, and Repeats those of them
	// whose request had been answered before.
	Calls        int `json:"calls"`
	Repeats      int `json:"repeats"`
	Failures     int `json:"failures"`
	InputTokens  int `json:"input_tokens"`
	OutputTokens int `json:"output_tokens"`
	// MostInFlight is the greatest number of calls written at once, and
	// BusySeconds the time of all calls added up.
	MostInFlight int            `json:"most_in_flight"`
	BusySeconds  float64        `json:"busy_seconds"`
	Tasks        map[string]int `json:"tasks"`
}

// Server is the simulated model.
type Server struct {
	*http.ServeMux
	options Options
	slots   chan struct{}

	mu       sync.Mutex
	stats    Stats
	inFlight int
	answered map[[sha256.Size]byte]bool
	chance   *rand.Rand
}

// New returns a server.
func New(o Options) *Server {
	s := &Server{
		ServeMux: http.NewServeMux(), options: o, slots: make(chan struct{}, cmp.Or(o.Slots, math.MaxInt32)),
		stats: Stats{Tasks: map[string]int{}}, answered: map[[sha256.Size]byte]bool{}, chance: rand.New(rand.NewPCG(1, 1)),
	}
	s.HandleFunc("GET /v1/models", func(w http.ResponseWriter, _ *http.Request) {
		reply(w, json.RawMessage(`{"object":"list","data":[{"id":"sim","object":"model","created":0,"owned_by":"modelsim"}]}`))
	})
	s.HandleFunc("POST /v1/chat/completions", s.chat)
	s.HandleFunc("POST /v1/embeddings", embeddings)
	s.HandleFunc("GET /stats", func(w http.ResponseWriter, _ *http.Request) { reply(w, s.Stats()) })
	return s
}

// Stats returns what the server has done so far.
func (s *Server) Stats() Stats {
	s.mu.Lock()
	defer s.mu.Unlock()
	stats := s.stats
	stats.Tasks = maps.Clone(stats.Tasks)
	return stats
}

type message struct {
	Role    string `json:"role"`
	Content string `json:"content"`
}

type chatRequest struct {
	Model    string    `json:"model"`
	Messages []message `json:"messages"`
	Seed     int64     `json:"seed"`
}

type choice struct {
	Index        int     `json:"index"`
	Message      message `json:"message"`
	FinishReason string  `json:"finish_reason"`
}

type usage struct {
	PromptTokens     int `json:"prompt_tokens"`
	CompletionTokens int `json:"completion_tokens"`
	TotalTokens      int `json:"total_tokens"`
}

type completion struct {
	ID      string   `json:"id"`
	Object  string   `json:"object"`
	Model   string   `json:"model"`
	Choices []choice `json:"choices"`
	Usage   usage    `json:"usage"`
}

func (s *Server) chat(w http.ResponseWriter, r *http.Request) {
	var request chatRequest
	if err := json.NewDecoder(r.Body).Decode(&request); err != nil || len(request.Messages) == 0 {
		refuse(w, http.StatusBadRequest)
		return
	}
	if status := s.mishap(); status != 0 {
		refuse(w, status)
		return
	}
	select {
	case s.slots <- struct{}{}:
		defer func() { <-s.slots }()
	case <-r.Context().Done():
		return
	}
	began := time.Now()
	s.record(func(stats *Stats) { s.inFlight++; stats.MostInFlight = max(stats.MostInFlight, s.inFlight) })
	defer s.record(func(stats *Stats) { s.inFlight--; stats.BusySeconds += time.Since(began).Seconds() })

	prompt := request.Messages[len(request.Messages)-1].Content
	q := read(prompt, request.Seed)
	text := q.answer()
	used := usage{CompletionTokens: prose.Tokens(text)}
	for _, m := range request.Messages {
		used.PromptTokens += prose.Tokens(m.Content)
	}
	used.TotalTokens = used.PromptTokens + used.CompletionTokens
	if rate := s.options.TokensPerSecond; rate > 0 {
		select {
		case <-time.After(time.Duration(float64(used.CompletionTokens)/rate*float64(time.Second)) - time.Since(began)):
		case <-r.Context().Done():
			return
		}
	}
	key := sha256.Sum256(fmt.Append(nil, request.Seed, prompt))
	s.record(func(stats *Stats) {
		if s.answered[key] {
			stats.Repeats++
		}
		s.answered[key] = true
		stats.Calls++
		stats.Tasks[q.task]++
		stats.InputTokens += used.PromptTokens
		stats.OutputTokens += used.CompletionTokens
	})
	reply(w, completion{ID: "sim", Object: "chat.completion", Model: request.Model, Usage: used,
		Choices: []choice{{Message: message{"assistant", text}, FinishReason: "stop"}}})
}

func (s *Server) record(change func(*Stats)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change(&s.stats)
}

// mishap returns the status with which a call fails, or 0.
func (s *Server) mishap() (status int) {
	s.record(func(stats *Stats) {
		if s.chance.Float64() < s.options.FailShare {
			stats.Failures++
			// A 429 pauses every caller, so a real server sends few.
			status = []int{http.StatusInternalServerError, http.StatusBadGateway, http.StatusServiceUnavailable}[stats.Failures%3]
			if stats.Failures%100 == 0 {
				status = http.StatusTooManyRequests
			}
		}
	})
	return status
}

func refuse(w http.ResponseWriter, status int) {
	w.Header().Set("Content-Type", "application/json")
	if status == http.StatusTooManyRequests {
		w.Header().Set("Retry-After", "1")
	}
	w.WriteHeader(status)
	fmt.Fprintf(w, `{"error":{"message":%q}}`, http.StatusText(status))
}

func reply[T any](w http.ResponseWriter, body T) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(body) // the caller has gone
}

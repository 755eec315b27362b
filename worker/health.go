package worker

import (
	"context"
	"fmt"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"go.temporal.io/sdk/client"
)

const readyTimeout = 2 * time.Second

// Monitor serves /healthz, /readyz and /metrics for the worker whose Options name it.
type Monitor struct {
	*http.ServeMux
	metrics *metrics
	// worker is set once it takes work.
	worker atomic.Pointer[Worker]
}

// NewMonitor returns a monitor. It answers before its worker has started, which
// may take a model's download.
func NewMonitor() *Monitor {
	registry := prometheus.NewRegistry()
	m := &Monitor{ServeMux: http.NewServeMux(), metrics: newMetrics(registry)}
	registry.MustRegister(
		collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}),
		prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: "logictree_model_calls_in_flight", Help: "Chat calls that are with the model's server."}, m.inFlight),
	)
	m.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
	// No outage fails this one, since a restart would cure none.
	m.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "alive") })
	m.HandleFunc("GET /readyz", func(w http.ResponseWriter, r *http.Request) {
		if why := m.unready(r.Context()); why != "" {
			http.Error(w, why, http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ready")
	})
	return m
}

// unready says why the worker takes no work, if that is so.
func (m *Monitor) unready(ctx context.Context) string {
	w := m.worker.Load()
	if w == nil {
		return "starting"
	}
	if w.stopping.Load() {
		return "stopping"
	}
	ctx, cancel := context.WithTimeout(ctx, readyTimeout)
	defer cancel()
	if _, err := w.temporal.CheckHealth(ctx, &client.CheckHealthRequest{}); err != nil {
		return "Temporal does not answer"
	}
	return ""
}

func (m *Monitor) inFlight() float64 {
	if w := m.worker.Load(); w != nil {
		return float64(w.Model.InFlight())
	}
	return 0
}

package worker

import (
	"context"
	"errors"
	"reflect"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"go.temporal.io/sdk/activity"
	"go.temporal.io/sdk/interceptor"
	"go.temporal.io/sdk/temporal"

	"logictree/internal/draft"
	"logictree/internal/job"
)

// metrics measures a worker's activities. Its labels are names from our code,
// and never anything of a paper.
type metrics struct {
	interceptor.WorkerInterceptorBase
	running  prometheus.Gauge
	attempts *prometheus.CounterVec
	seconds  *prometheus.HistogramVec
	queued   prometheus.Histogram
	tokens   *prometheus.CounterVec
}

func newMetrics(r prometheus.Registerer) *metrics {
	f, buckets := promauto.With(r), prometheus.ExponentialBuckets(0.05, 3, 10)
	return &metrics{
		running: f.NewGauge(prometheus.GaugeOpts{Name: "logictree_activities_running", Help: "Activities in hand."}),
		attempts: f.NewCounterVec(prometheus.CounterOpts{
			Name: "logictree_activities_total", Help: "Attempts at activities, by how they ended.",
		}, []string{"activity", "outcome"}),
		seconds: f.NewHistogramVec(prometheus.HistogramOpts{
			Name: "logictree_activity_seconds", Help: "How long an attempt took.", Buckets: buckets,
		}, []string{"activity"}),
		queued: f.NewHistogram(prometheus.HistogramOpts{
			Name: "logictree_activity_queued_seconds", Help: "How long a first attempt waited for a worker.", Buckets: buckets,
		}),
		tokens: f.NewCounterVec(prometheus.CounterOpts{
			Name: "logictree_tokens_total", Help: "Tokens of the answers that finished activities used, new or stored.",
		}, []string{"direction"}),
	}
}

// InterceptActivity implements interceptor.WorkerInterceptor.
func (m *metrics) InterceptActivity(_ context.Context, next interceptor.ActivityInboundInterceptor) interceptor.ActivityInboundInterceptor {
	return &measured{interceptor.ActivityInboundInterceptorBase{Next: next}, m}
}

type measured struct {
	interceptor.ActivityInboundInterceptorBase
	*metrics
}

func (m *measured) ExecuteActivity(ctx context.Context, in *interceptor.ExecuteActivityInput) (any, error) {
	info, began := activity.GetInfo(ctx), time.Now()
	if info.Attempt == 1 {
		m.queued.Observe(info.StartedTime.Sub(info.ScheduledTime).Seconds())
	}
	m.running.Inc()
	defer m.running.Dec()
	result, err := m.Next.ExecuteActivity(ctx, in)
	m.seconds.WithLabelValues(info.ActivityType.Name).Observe(time.Since(began).Seconds())
	m.attempts.WithLabelValues(info.ActivityType.Name, outcome(err)).Inc()
	if usage, ok := usageOf(result); ok && err == nil {
		m.tokens.WithLabelValues("input").Add(float64(usage.InputTokens))
		m.tokens.WithLabelValues("output").Add(float64(usage.OutputTokens))
	}
	return result, err
}

func outcome(err error) string {
	if fault, ok := errors.AsType[*temporal.ApplicationError](err); ok {
		return strings.ToLower(fault.Type())
	}
	if err != nil {
		return "interrupted"
	}
	return "done"
}

// usageOf returns the Usage that the result of each activity that asks the model has.
func usageOf(result any) (draft.Usage, bool) {
	if _, whole := result.(job.Outcome); whole {
		return draft.Usage{}, false // it only reports again what the others have used
	}
	if v := reflect.ValueOf(result); v.Kind() == reflect.Struct {
		if field := v.FieldByName("Usage"); field.IsValid() {
			return reflect.TypeAssert[draft.Usage](field)
		}
	}
	return draft.Usage{}, false
}

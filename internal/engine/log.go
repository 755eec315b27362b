package engine

import (
	"fmt"
	"slices"
	"sync/atomic"

	"go.temporal.io/api/serviceerror"
	serverlog "go.temporal.io/server/common/log"
	"go.uber.org/zap"
	"go.uber.org/zap/zapcore"
)

// sdkLogger passes on the SDK's warnings and errors.
type sdkLogger struct{ log *zap.SugaredLogger }

func (sdkLogger) Debug(string, ...any) {}
func (sdkLogger) Info(string, ...any)  {}

func (l sdkLogger) Warn(msg string, keyvals ...any)  { l.log.Warnw(msg, redact(keyvals)...) }
func (l sdkLogger) Error(msg string, keyvals ...any) { l.log.Errorw(msg, redact(keyvals)...) }

// redact leaves only the type of an error or a panic, unless it came from the
// server. Those of activities and workflows may quote a paper; their text is in
// the run's history, encrypted.
func redact(keyvals []any) []any {
	keyvals = slices.Clone(keyvals)
	for i := 1; i < len(keyvals); i += 2 {
		switch value := keyvals[i].(type) {
		case serviceerror.ServiceError:
		case error:
			keyvals[i] = fmt.Sprintf("%T", value)
		default:
			if key := keyvals[i-1]; key == "Error" || key == "PanicError" {
				keyvals[i] = "(in the run's history)"
			}
		}
	}
	return keyvals
}

// serverLogger passes on the server's warnings and errors while serving is set.
// Those of its start and stop are routine. What the server deems fatal becomes
// a panic, in place of a silent exit.
func serverLogger(log *zap.Logger, serving *atomic.Bool) serverlog.Logger {
	wanted := zap.LevelEnablerFunc(func(level zapcore.Level) bool {
		return level >= zap.WarnLevel && serving.Load() && log.Core().Enabled(level)
	})
	return serverlog.NewZapLogger(log.Named("temporal").WithOptions(
		zap.IncreaseLevel(wanted),
		zap.WithFatalHook(zapcore.WriteThenPanic),
	))
}

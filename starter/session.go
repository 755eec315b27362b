package starter

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"go.uber.org/zap"
	"go.uber.org/zap/zapcore"
	"golang.org/x/term"

	"logictree/internal/config"
	"logictree/internal/engine"
	"logictree/internal/job"
	"logictree/internal/screen"
	"logictree/internal/seal"
	"logictree/internal/store"
	"logictree/worker"
)

// maxLog is the size at which the log is set aside, in place of the one before.
const maxLog = 16 << 20

// session is what a command has open.
type session struct {
	// config is given, the command's own settings, with an earlier draft's models.
	config *config.Config
	given  config.Config
	flags  *pflag.FlagSet
	key    seal.Key
	store  *store.Store
	log    *zap.Logger
	// out takes results, and screen progress.
	out    io.Writer
	screen *screen.Screen

	// Temporal is started only by a command that turns out to need it.
	opening sync.Mutex
	engine  *engine.Engine
	shift   *worker.Shift
}

// withSession adapts a function that needs the home to a command.
func withSession(run func(ctx context.Context, s *session, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		ctx := cmd.Context()
		s := &session{flags: cmd.Flags(), out: cmd.OutOrStdout(), screen: screen.New(cmd.ErrOrStderr())}
		var err error
		if s.config, err = config.Load(cmd.Flags()); err != nil {
			return badInput(err)
		}
		s.given = *s.config
		if s.key, err = seal.Load(s.config.Home, s.config.Key); err != nil {
			return err
		}
		if s.store, err = store.Open(ctx, s.config.Home, s.config.Store, s.key); err != nil {
			return err
		}
		defer s.close(ctx)
		if s.log, err = openLog(s.config.Home); err != nil {
			return err
		}
		return run(ctx, s, args)
	}
}

// withModelFlags gives a command the flags that choose and limit the model.
// config.Load reads them.
func withModelFlags(cmd *cobra.Command) *cobra.Command {
	cmd.Flags().SortFlags = false
	new(config.Config).ModelFlags(cmd.Flags())
	return cmd
}

// withStoredModelFlags is withModelFlags for a command that goes on with a
// draft, whose models are settled.
func withStoredModelFlags(cmd *cobra.Command) *cobra.Command {
	flags := withModelFlags(cmd).Flags()
	flags.Lookup("model").Hidden, flags.Lookup("embedding-model").Hidden = true, true
	for _, name := range []string{"base-url", "embedding-base-url", "context", "queue"} {
		what, _, _ := strings.Cut(flags.Lookup(name).Usage, " (default")
		flags.Lookup(name).Usage = what + " (default: the draft's)"
	}
	return cmd
}

func openLog(home string) (*zap.Logger, error) {
	if err := os.MkdirAll(home, 0o700); err != nil {
		return nil, err
	}
	path := filepath.Join(home, "logictree.log")
	if info, err := os.Stat(path); err == nil && info.Size() > maxLog {
		_ = os.Rename(path, path+".1") // another process may have been first
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
	return logTo(file), err
}

func logTo(w io.Writer) *zap.Logger {
	encoding := zap.NewProductionEncoderConfig()
	encoding.EncodeTime = zapcore.RFC3339TimeEncoder
	core := zapcore.NewCore(zapcore.NewJSONEncoder(encoding), zapcore.Lock(zapcore.AddSync(w)), zap.InfoLevel)
	// A log that cannot be written, as on a full disk, stays off the screen too.
	return zap.New(core, zap.ErrorOutput(zapcore.AddSync(io.Discard)))
}

// temporal connects to Temporal, starting it if that falls to this process.
func (s *session) temporal(ctx context.Context) (*engine.Engine, error) {
	s.opening.Lock()
	defer s.opening.Unlock()
	var err error
	if s.engine == nil {
		s.engine, err = engine.Open(ctx, engine.Options{
			Home: s.config.Home, Key: s.key, StoreID: s.store.ID(),
			Address: s.config.Temporal, UIAddress: s.config.TemporalUI, Log: s.log,
		})
	}
	return s.engine, err
}

func (s *session) close(ctx context.Context) {
	s.screen.Clear()
	s.rest(ctx)
	if s.engine != nil {
		s.engine.Close()
	}
	s.store.Close()
}

func (s *session) shelf(id string) job.Shelf { return job.Shelf{Store: s.store, ID: id} }

// print writes one line of a result.
func (s *session) print(format string, args ...any) {
	s.screen.Clear()
	fmt.Fprintln(s.out, screen.Plain(fmt.Sprintf(format, args...)))
}

func printJSON[T any](w io.Writer, v T) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(v)
}

// confirm asks the user a question. With no terminal the answer is no.
func confirm(question string) bool {
	if !term.IsTerminal(int(os.Stdin.Fd())) || !term.IsTerminal(int(os.Stderr.Fd())) {
		return false
	}
	fmt.Fprint(os.Stderr, screen.Plain(question), " [y/N] ")
	answer, _ := bufio.NewReader(os.Stdin).ReadString('\n')
	answer = strings.ToLower(strings.TrimSpace(answer))
	return answer == "y" || answer == "yes"
}

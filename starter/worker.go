package starter

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"
	"go.uber.org/zap"

	"logictree/worker"
)

type workerCommand struct{ listen string }

func newWorkerCommand() *cobra.Command {
	var c workerCommand
	cmd := &cobra.Command{
		Use:   "worker",
		Short: "Be one worker of a cluster",
		Long: `Do the work of the Temporal server at TEMPORAL_ADDRESS, until Ctrl-C or SIGTERM.

Workers and the commands that start drafts need the same LOGICTREE_KEY, the same
LOGICTREE_STORE and the same models. It logs to standard error.`,
		Args: takes(0, 0),
		RunE: withSession(c.run),
	}
	cmd.Flags().StringVar(&c.listen, "listen", "", "serve /healthz, /readyz and /metrics at this `address`, such as 127.0.0.1:9464")
	withModelFlags(cmd).Flags().Lookup("window").Hidden = true // it is the starter's
	return cmd
}

func (c *workerCommand) run(ctx context.Context, s *session, _ []string) error {
	if !s.config.Cluster() {
		return badInput(errors.New("a worker needs a server at TEMPORAL_ADDRESS; on one machine, run `logictree serve`"))
	}
	s.log = logTo(os.Stderr)
	if err := s.config.Consent(confirm); err != nil {
		return badInput(err)
	}
	var monitor *worker.Monitor
	if c.listen != "" {
		monitor = worker.NewMonitor()
		server, err := listen(c.listen, monitor)
		if err != nil {
			return err
		}
		defer server.Close()
		s.log.Info("listening", zap.String("address", server.Addr))
	}
	models, err := worker.Models(ctx, s.config)
	if err != nil {
		return err
	}
	if _, err := s.temporal(ctx); err != nil {
		return err
	}
	working, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	options := s.workerOptions(models)
	options.Monitor, options.Fatal = monitor, fail
	w, err := worker.Start(ctx, options)
	if err != nil {
		return err
	}
	s.log.Info("working", zap.String("queue", worker.Queue(s.config, models)), zap.String("model", models.Chat))
	<-working.Done()
	s.log.Info("letting the calls in flight finish")
	w.Stop(context.WithoutCancel(ctx))
	if ctx.Err() == nil {
		return fmt.Errorf("the Temporal server turned this worker away: %w", context.Cause(working))
	}
	return nil
}

package starter

import (
	"context"
	"errors"
	"os"

	"github.com/spf13/cobra"
	"go.uber.org/zap"

	"logictree/worker"
)

func newWorkerCommand() *cobra.Command {
	return withModelFlags(&cobra.Command{
		Use:   "worker",
		Short: "Be one worker of a cluster",
		Long: `Do the work of the Temporal server at TEMPORAL_ADDRESS, until Ctrl-C or SIGTERM.

Workers and the commands that start drafts need the same LOGICTREE_KEY, the same
LOGICTREE_STORE and the same models. It logs to standard error.`,
		Args: cobra.NoArgs,
		RunE: withSession(runWorker),
	})
}

func runWorker(ctx context.Context, s *session, _ []string) error {
	if !s.config.Cluster() {
		return badInput(errors.New("a worker needs a server at TEMPORAL_ADDRESS; on one machine, run `logictree serve`"))
	}
	s.log = logTo(os.Stderr)
	if err := s.config.Consent(confirm); err != nil {
		return badInput(err)
	}
	models, err := worker.Models(ctx, s.config)
	if err != nil {
		return err
	}
	if _, err := s.temporal(ctx); err != nil {
		return err
	}
	w, err := worker.Start(ctx, s.workerOptions(models))
	if err != nil {
		return err
	}
	s.log.Info("working", zap.String("queue", worker.Queue(s.config, models)), zap.String("model", models.Chat))
	<-ctx.Done()
	s.log.Info("letting the calls in flight finish")
	w.Stop(context.WithoutCancel(ctx))
	return nil
}

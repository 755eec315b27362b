package starter

import (
	"context"
	"errors"
	"time"

	"github.com/spf13/cobra"

	"logictree/worker"
)

func newServeCommand() *cobra.Command {
	return withModelFlags(&cobra.Command{
		Use:   "serve",
		Short: "Keep Temporal, its UI and a worker up on this machine",
		Long: `Keep the embedded Temporal, its UI and a worker up until Ctrl-C.

It does the work of every draft in this home that names the same model and address,
those started with --detach among them.`,
		Args: takes(0, 0),
		RunE: withSession(serve),
	})
}

func serve(ctx context.Context, s *session, _ []string) error {
	if s.config.Cluster() {
		return badInput(errors.New("TEMPORAL_ADDRESS names an outside server, so there is none to keep up; run `logictree worker`"))
	}
	models, err := s.models(ctx)
	if err != nil {
		return err
	}
	working, err := s.work(ctx, models, "")
	if err != nil {
		return err
	}
	lock, err := worker.Lock(s.config.Home, worker.Queue(s.config, models), worker.Serving)
	if err != nil {
		return err
	}
	defer lock.Close()
	if _, err := lock.TryRLockContext(ctx, 10*time.Millisecond); err != nil {
		return err
	}
	s.print("Temporal UI: %s", s.engine.UI(""))
	s.screen.Say("Serving %s until Ctrl-C.", models.Chat)
	<-working.Done()
	if ctx.Err() == nil {
		return context.Cause(working)
	}
	s.screen.Say("Letting the calls in flight finish; Ctrl-C again stops at once.")
	s.rest(context.WithoutCancel(ctx))
	return nil
}

package starter

import (
	"context"
	"errors"
	"net/url"

	"github.com/spf13/cobra"

	"logictree/internal/engine/codec"
)

func newCodecCommand() *cobra.Command {
	var address string
	cmd := &cobra.Command{
		Use:   "codec --listen ADDRESS",
		Short: "Decrypt runs for a cluster's Temporal UI",
		Long: `Serve the codec endpoint with which the Temporal UI at LOGICTREE_TEMPORAL_UI shows
inputs, results and failures decrypted, until Ctrl-C or SIGTERM.

It turns away every other web page, but has no login: whoever can reach it can decrypt
any payload that they hold. Keep it on 127.0.0.1, or behind whatever guards the UI.`,
		Example: "  LOGICTREE_TEMPORAL_UI=http://127.0.0.1:8233 logictree codec --listen 127.0.0.1:8234",
		Args:    takes(0, 0),
		RunE: withSession(func(ctx context.Context, s *session, _ []string) error {
			ui, err := url.Parse(s.config.TemporalUI)
			if address == "" || err != nil || ui.Host == "" {
				return badInput(errors.New("give --listen an address, and set LOGICTREE_TEMPORAL_UI to the UI's URL as browsers open it"))
			}
			server, err := listen(address, codec.Handler(s.key, ui.Scheme+"://"+ui.Host))
			if err != nil {
				return err
			}
			s.print("Codec endpoint: http://%s", server.Addr)
			<-ctx.Done()
			return server.Close()
		}),
	}
	cmd.Flags().StringVar(&address, "listen", "", "the `address` to serve at")
	return cmd
}

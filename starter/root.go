// Package starter is the command line. Its commands start, watch and fetch
// workflows, one command a file.
package starter

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"logictree/internal/prose"
	"logictree/internal/reading"
	"logictree/internal/screen"
	"logictree/internal/store"
)

// Main runs the command that the process's arguments name, and returns its exit status.
func Main() int {
	reading.ServeChild()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// A second Ctrl-C ends the process at once.
	context.AfterFunc(ctx, stop)

	root, parsed := newRootCommand(), false
	root.PersistentPreRun = func(*cobra.Command, []string) { parsed = true }
	cmd, err := root.ExecuteContextC(ctx)
	_, bad := errors.AsType[inputError](err)
	status := exitFailed
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errReported):
		return exitFailed
	case ctx.Err() != nil:
		err, status = errInterrupted, exitInterrupted
	case !parsed:
		// Cobra puts its suggestions on lines of their own.
		said := strings.Replace(prose.Line(err.Error()), " Did you mean this?", "; did you mean", 1)
		err, status = fmt.Errorf("%s; see %s --help", said, cmd.CommandPath()), exitUsage
	case bad:
		status = exitUsage
	case store.Full(err):
		err = errDiskFull
	}
	fmt.Fprintln(os.Stderr, "logictree:", screen.Plain(err.Error()))
	return status
}

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "logictree",
		Short: "Turn a research paper into a patent draft in which every sentence is traced to its source",
		Long: `Turn a research paper into a patent draft in which every sentence is traced to its source.

DRAFT is a draft's id, the start of one, or its output folder. Settings come from
flags, then the environment, then settings.toml in LOGICTREE_HOME (~/.logictree).`,
		Example:       "  logictree draft paper.pdf\n  logictree draft papers/ --base-url http://127.0.0.1:8000/v1 --model qwen3",
		Version:       version(),
		SilenceErrors: true, SilenceUsage: true,
		CompletionOptions: cobra.CompletionOptions{HiddenDefaultCmd: true},
	}
	cobra.EnableCommandSorting = false
	group := func(title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title})
		for _, cmd := range commands {
			cmd.GroupID = title
			root.AddCommand(cmd)
		}
	}
	group("Draft:", newDraftCommand(), newApproveCommand(), newReviseCommand(), newExportCommand())
	group("Watch and steer:", newStatusCommand(), newCancelCommand(), newRetryCommand(), newReplayCommand(), newForgetCommand())
	group("Read and measure:", newParseCommand(), newCheckCommand(), newEvalCommand())
	group("Operate:", newServeCommand(), newWorkerCommand(), newCodecCommand(), newDoctorCommand())
	return root
}

// takes accepts from least to most arguments, and otherwise says which they are.
func takes(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if least <= len(args) && len(args) <= most {
			return nil
		}
		_, wanted, _ := strings.Cut(cmd.Use, " ")
		return fmt.Errorf("%s takes %s, and was given %s", cmd.Name(), cmp.Or(wanted, "only flags"), prose.Count(len(args), "argument"))
	}
}

// release is set by the linker in a build from the Makefile.
var release string

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && release == "" {
		return info.Main.Version
	}
	return release
}

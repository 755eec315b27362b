package starter

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/temporal"

	"logictree/internal/folder"
	"logictree/internal/job"
	"logictree/internal/outline"
	"logictree/internal/reading/decode"
	"logictree/internal/tree"
	"logictree/workflows"
)

const outlineFile = "tree.md"

func newApproveCommand() *cobra.Command {
	return withStoredModelFlags(&cobra.Command{
		Use:   "approve DRAFT [OUTLINE]",
		Short: "Send back the tree of a draft that waits for review, and write the draft",
		Long: `Send back the tree of a draft that was started with --review-tree, and write the draft.

OUTLINE is the tree.md in the draft's folder, unless another is named. If there is
none yet, as after --detach, it is written for you to edit. An outline that breaks
the tree's rules is refused, and the draft goes on waiting.`,
		Example: "  logictree approve drafts/sensor",
		Args:    takes(1, 2),
		RunE:    withSession(approve),
	})
}

// offerTree writes a draft's tree as an outline, unless the attorney is already
// at work on it.
func (s *session) offerTree(j job.Job, nodes []tree.Node) error {
	receipt, err := j.Target.Write(folder.Delivery{ID: j.ID, Files: map[string][]byte{outlineFile: outline.Render(nodes)}})
	if err != nil {
		return err
	}
	path := filepath.Join(receipt.Dir, cmp.Or(receipt.Beside[outlineFile], outlineFile))
	s.print("%s", near(path))
	s.screen.Say("The draft waits for its tree. Drop, rename or move elements there, then run: logictree approve %s %s", j.ID, near(path))
	return nil
}

// outlineOf returns the path of the outline that offerTree wrote for a draft.
func outlineOf(j job.Job) (path string, offered bool) {
	dir := j.Target.Dir(j.ID)
	manifest, _ := folder.Read(dir)
	name, offered := manifest.Own(outlineFile, j.ID)
	path = filepath.Join(dir, name)
	_, err := os.Stat(path)
	return path, offered && err == nil
}

func approve(ctx context.Context, s *session, args []string) error {
	j, err := s.find(ctx, args[0])
	if err != nil {
		return err
	}
	if st, err := s.inspect(ctx, j); err != nil {
		return err
	} else if !j.Settings.ReviewTree || st.State == done {
		return badInput(fmt.Errorf("draft %s is not waiting for its tree; it is %s", j.ID, st.State))
	}
	models, err := s.adopt(j)
	if err == nil {
		err = s.reroute(ctx, &j, true)
	}
	if err != nil {
		return err
	}
	path, offered := outlineOf(j)
	if len(args) > 1 {
		path = args[1]
	} else if !offered {
		// Nobody has seen the tree yet, as after --detach.
		return s.produce(ctx, j, models)
	}
	entries, err := readOutline(path)
	if err != nil {
		return badInput(fmt.Errorf("%s: %w", near(path), err))
	}
	// A run that had to start again first regrows its tree, from stored answers.
	return s.follow(ctx, j, models, func([]tree.Node) (stop bool, _ error) {
		err := s.sendTree(ctx, j.ID, entries)
		if refusal, ok := errors.AsType[*temporal.ApplicationError](err); ok {
			err = badInput(fmt.Errorf("%s: %s", near(path), refusal.Message()))
		}
		return err != nil, err
	})
}

func (s *session) sendTree(ctx context.Context, id string, entries []outline.Entry) error {
	update, err := s.engine.Client.UpdateWorkflow(ctx, client.UpdateWorkflowOptions{
		WorkflowID: id, UpdateName: workflows.ReviewUpdate, Args: []any{entries}, WaitForStage: client.WorkflowUpdateStageCompleted,
	})
	var nodes []tree.Node
	if err == nil {
		err = update.Get(ctx, &nodes)
	}
	if err == nil {
		s.screen.Say("Writing from this tree:")
		for _, line := range sketch(nodes) {
			s.screen.Say("%s", line)
		}
	}
	return err
}

func readOutline(path string) ([]outline.Entry, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	text, err := decode.Text(data)
	if err != nil {
		return nil, err
	}
	return outline.Parse(text)
}

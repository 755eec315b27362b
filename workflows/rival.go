package workflows

import (
	"go.temporal.io/sdk/workflow"

	"logictree/activities"
	"logictree/internal/job"
	"logictree/internal/rival"
)

// rival drafts as one of the method's rivals does: it divides the description
// into parts and writes each. Sentences get a status, and are never rewritten.
func (d *drafting) rival(ctx workflow.Context) (job.Outcome, error) {
	d.Stage = Writing
	divided, err := run(ctx, "Divide the draft into parts", do.Divide, d.ref)
	if err != nil {
		return job.Outcome{}, err
	}
	d.Usage.Add(divided.Usage)
	d.Passages = len(divided.Passages)
	inTurn, turn, rounds := d.in.Settings.Method == rival.Plan, 0, map[string]int{}
	err = each(ctx, d.Passages, func(ctx workflow.Context, i int) error {
		if err := workflow.Await(ctx, func() bool { return !inTurn || turn == i }); err != nil {
			return err
		}
		id := divided.Passages[i]
		state, err := run(ctx, "Write part "+id, do.WritePart, activities.PartInput{Ref: d.ref, Part: i, InTurn: inTurn})
		if err != nil {
			return err
		}
		turn++
		d.Usage.Add(state.Usage)
		if state.Doubtful > 0 {
			state, err = run(ctx, "Judge part "+id, do.Judge, activities.PassageInput{Ref: d.ref, Passage: id, Round: state.Round})
			d.Usage.Add(state.Usage)
		}
		rounds[id] = state.Round
		d.Written++
		return err
	})
	if err != nil {
		return job.Outcome{}, err
	}
	d.Stage = Assembling
	return run(ctx, "Join the parts", do.JoinParts, activities.AssembleInput{Ref: d.ref, Rounds: rounds, Seconds: seconds(ctx)})
}

// seconds returns how long the workflow has run.
func seconds(ctx workflow.Context) float64 {
	return workflow.Now(ctx).Sub(workflow.GetInfo(ctx).WorkflowStartTime).Seconds()
}

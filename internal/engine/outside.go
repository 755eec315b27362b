package engine

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"time"

	commonpb "go.temporal.io/api/common/v1"
	enumspb "go.temporal.io/api/enums/v1"
	"go.temporal.io/api/serviceerror"
	taskqueuepb "go.temporal.io/api/taskqueue/v1"
	"go.temporal.io/api/workflowservice/v1"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/contrib/envconfig"
	"go.temporal.io/sdk/converter"
	"google.golang.org/grpc"
)

const (
	// identityWorkflow holds a cluster's identity in its memo. No worker serves
	// it, so it never closes or expires, and starting it takes no admin rights.
	identityWorkflow = "logictree-identity"
	identityMemo     = "identity"

	outsideTimeout = 10 * time.Second
)

func openOutside(ctx context.Context, o Options) (*Engine, error) {
	options, err := envconfig.LoadDefaultClientOptions()
	if err != nil {
		return nil, fmt.Errorf("cannot use the TEMPORAL_ settings: %w", err)
	}
	options.HostPort = o.Address
	options.Namespace = cmp.Or(options.Namespace, client.DefaultNamespace)
	options.ConnectionOptions.DialOptions = []grpc.DialOption{reconnectWithin(2 * time.Second), grpc.WithChainUnaryInterceptor(retryBriefly)}

	ctx, cancel := context.WithTimeout(ctx, outsideTimeout)
	defer cancel()
	c, err := dial(ctx, o, options)
	if err != nil {
		return nil, fmt.Errorf("cannot reach Temporal at %s; check TEMPORAL_ADDRESS and its TLS or API key settings (%w)",
			o.Address, cmp.Or(errors.Unwrap(err), err))
	}
	e := &Engine{Client: c, Namespace: options.Namespace, uiAddress: o.UIAddress}
	if err := e.join(ctx, o); err != nil {
		c.Close()
		return nil, err
	}
	return e, nil
}

// join refuses a cluster that has another identity.
func (e *Engine) join(ctx context.Context, o Options) error {
	ours := identityOf(o)
	recorded, err := e.clusterIdentity(ctx, ours)
	if _, ok := errors.AsType[*serviceerror.NamespaceNotFound](err); ok {
		return fmt.Errorf("the Temporal at %s has no namespace %q; create it, or set TEMPORAL_NAMESPACE", o.Address, e.Namespace)
	}
	if err != nil {
		return fmt.Errorf("cannot use Temporal at %s: %w", o.Address, err)
	}
	return ours.match(recorded, "Temporal at "+o.Address,
		"run `temporal workflow terminate --workflow-id "+identityWorkflow+"`")
}

// clusterIdentity returns the cluster's identity, which is ours if it had none.
func (e *Engine) clusterIdentity(ctx context.Context, ours identity) (identity, error) {
	// The memo is not encrypted, so that it can be read with the wrong key.
	plain := converter.GetDefaultDataConverter()
	memo, err := plain.ToPayload(ours)
	if err != nil {
		return identity{}, err
	}
	started, err := e.Client.WorkflowService().StartWorkflowExecution(ctx, &workflowservice.StartWorkflowExecutionRequest{
		Namespace:                e.Namespace,
		RequestId:                rand.Text(),
		WorkflowId:               identityWorkflow,
		WorkflowType:             &commonpb.WorkflowType{Name: identityWorkflow},
		TaskQueue:                &taskqueuepb.TaskQueue{Name: identityWorkflow},
		WorkflowIdConflictPolicy: enumspb.WORKFLOW_ID_CONFLICT_POLICY_USE_EXISTING,
		Memo:                     &commonpb.Memo{Fields: map[string]*commonpb.Payload{identityMemo: memo}},
	})
	if err != nil {
		return identity{}, err
	}
	run, err := e.Client.DescribeWorkflowExecution(ctx, identityWorkflow, started.GetRunId())
	if err != nil {
		return identity{}, err
	}
	var recorded identity
	err = plain.FromPayload(run.GetWorkflowExecutionInfo().GetMemo().GetFields()[identityMemo], &recorded)
	return recorded, err
}

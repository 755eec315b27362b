package engine

import (
	"net"
	"time"

	"go.temporal.io/server/common/cluster"
	"go.temporal.io/server/common/config"
	dc "go.temporal.io/server/common/dynamicconfig"
)

const (
	clusterName     = "active"
	anyLoopbackPort = "127.0.0.1:0"
)

// serverConfig describes a cluster of one shard, with each service at its address.
func serverConfig(database *config.SQL, addresses map[string]*net.TCPAddr) *config.Config {
	frontend := addresses["frontend"]
	c := &config.Config{
		Persistence: config.Persistence{
			DefaultStore:     "sqlite",
			VisibilityStore:  "sqlite",
			NumHistoryShards: 1,
			DataStores:       map[string]config.DataStore{"sqlite": {SQL: database}},
		},
		ClusterMetadata: &cluster.Config{
			FailoverVersionIncrement: 10,
			MasterClusterName:        clusterName,
			CurrentClusterName:       clusterName,
			ClusterInformation: map[string]cluster.ClusterInformation{
				clusterName: {Enabled: true, InitialFailoverVersion: 1, RPCAddress: frontend.String()},
			},
		},
		DCRedirectionPolicy: config.DCRedirectionPolicy{Policy: "noop"},
		PublicClient:        config.PublicClient{HostPort: frontend.String()},
		Services:            make(map[string]config.Service),
	}
	for name, address := range addresses {
		c.Services[name] = config.Service{RPC: config.RPC{BindOnIP: address.IP.String(), GRPCPort: address.Port}}
	}
	return c
}

// tuning fits a server that is made for a data centre to one small machine.
func tuning() dc.StaticClient {
	const unlimited = 100_000 // Calls a second.
	return dc.StaticClient{
		// It would call out.
		dc.EnableServerVersionCheck.Key(): false,

		// Tasks are handed on as soon as they are written, and in order of priority.
		dc.MatchingNumTaskqueueReadPartitions.Key():  1,
		dc.MatchingNumTaskqueueWritePartitions.Key(): 1,
		dc.TransferProcessorMaxPollRPS.Key():         1000,
		dc.TimerProcessorMaxPollRPS.Key():            1000,

		// The only client is the owner.
		dc.FrontendRPS.Key():                                  unlimited,
		dc.FrontendMaxNamespaceRPSPerInstance.Key():           unlimited,
		dc.FrontendMaxNamespaceVisibilityRPSPerInstance.Key(): unlimited,
		dc.HistoryRPS.Key():                                   unlimited,
		dc.MatchingRPS.Key():                                  unlimited,

		// Finished tasks are struck off soon: the next host goes through all that
		// are not, and a run cannot be deleted before they are.
		dc.TransferProcessorUpdateAckInterval.Key():   250 * time.Millisecond,
		dc.VisibilityProcessorUpdateAckInterval.Key(): time.Second,
		dc.TimerProcessorUpdateAckInterval.Key():      time.Second,

		// Memory stays flat over a batch: by default 128,000 runs are kept in it.
		dc.HistoryCacheHostLevelMaxSize.Key(): 256,
	}
}

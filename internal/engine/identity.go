package engine

import (
	"encoding/hex"
	"fmt"
)

// identity is what all who share a Temporal must have in common. A worker with
// another key cannot read a run, and one with another store cannot find its
// blobs. Neither field is secret.
type identity struct {
	Key   string `json:"key"`
	Store string `json:"store"`
}

func identityOf(o Options) identity {
	return identity{Key: hex.EncodeToString(o.Key.Derive("fingerprint")[:16]), Store: o.StoreID}
}

// match refuses unless ours is the identity that is recorded at place. reset
// tells the user how to clear that record.
func (ours identity) match(recorded identity, place, reset string) error {
	var part, setting string
	switch {
	case ours.Key != recorded.Key:
		part, setting = "key", "LOGICTREE_KEY"
	case ours.Store != recorded.Store:
		part, setting = "store", "LOGICTREE_STORE"
	default:
		return nil
	}
	return fmt.Errorf("the runs in %s were made with another %s; set %s as it was for them or, to give them up, %s",
		place, part, setting, reset)
}

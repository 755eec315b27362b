package engine

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"logictree/internal/private"
)

const (
	noticeFile   = "host.json"
	identityFile = "identity.json"

	noticeRenewal = 2 * time.Second
	noticeLife    = 10 * time.Second
)

// folder is the private part of a home that belongs to the embedded Temporal.
type folder string

func (f folder) path(name string) string { return filepath.Join(string(f), name) }

// notice is how the host tells other processes where to find it.
type notice struct {
	Machine string    `json:"machine"` // Empty when there is no host, as is Address.
	Address string    `json:"address"`
	UI      uiAccess  `json:"ui"`
	Written time.Time `json:"written"`
}

// readNotice returns an empty notice if there is none to read.
func (f folder) readNotice() notice {
	n, _ := readJSON[notice](f.path(noticeFile))
	return n
}

func (f folder) writeNotice(n notice) error {
	n.Written = time.Now()
	return writeJSON(f.path(noticeFile), n)
}

// checkMachine refuses a home whose host is elsewhere. The lock would not tell:
// on shared and synced folders it often holds within one machine only.
func (f folder) checkMachine() error {
	n := f.readNotice()
	if n.Machine == "" || n.Machine == machine() || time.Since(n.Written) > noticeLife {
		return nil
	}
	return fmt.Errorf("%s is in use on the machine %q; give each machine its own LOGICTREE_HOME, and share work through TEMPORAL_ADDRESS",
		filepath.Dir(string(f)), n.Machine)
}

func machine() string {
	name, _ := os.Hostname()
	return name
}

// adoptIdentity records ours, unless the folder has an identity. It needs the lock.
func (f folder) adoptIdentity(ours identity) error {
	if _, err := os.Stat(f.path(identityFile)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return writeJSON(f.path(identityFile), ours)
}

func (f folder) checkIdentity(ours identity) error {
	recorded, err := readJSON[identity](f.path(identityFile))
	if err != nil {
		return fmt.Errorf("cannot read %s: %w", f.path(identityFile), err)
	}
	return ours.match(recorded, string(f), "remove that folder")
}

func readJSON[T any](path string) (T, error) {
	var v T
	data, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(data, &v)
	}
	return v, err
}

func writeJSON[T any](path string, v T) error {
	data, err := json.Marshal(v)
	if err != nil {
		return err
	}
	return private.WriteFile(path, data)
}

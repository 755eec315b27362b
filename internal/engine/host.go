package engine

import (
	"context"
	"errors"
	"fmt"

	"go.uber.org/zap"
)

// host is Temporal and its UI, running in this process.
type host struct {
	dir    folder
	log    *zap.Logger
	server *server
	ui     *ui
}

// startHost needs the lock. The UI takes the given address if it is still free.
func (m *embedded) startHost(access uiAccess) (*host, error) {
	// The last host may have been killed, and left its address behind.
	if err := m.dir.writeNotice(notice{UI: access}); err != nil {
		return nil, err
	}
	if err := m.dir.adoptIdentity(identityOf(m.options)); err != nil {
		return nil, err
	}

	h := &host{dir: m.dir, log: m.options.Log}
	var err error
	if h.server, err = startServer(m.dir, m.tls, h.log); err != nil {
		return nil, fmt.Errorf("cannot start Temporal in %s: %w", m.dir, err)
	}
	if h.ui, err = m.startUI(access); err != nil {
		_ = h.server.stop()
		return nil, fmt.Errorf("cannot start Temporal's UI: %w", err)
	}
	if err := h.announce(); err != nil {
		_ = h.stop()
		return nil, err
	}
	return h, nil
}

// serve keeps the notice fresh until ctx ends, and then stops the host.
func (h *host) serve(ctx context.Context) error {
	for sleep(ctx, noticeRenewal) {
		if err := h.announce(); err != nil {
			h.log.Warn("cannot renew the hold on the home", zap.Error(err))
		}
	}
	return h.stop()
}

func (h *host) announce() error {
	return h.dir.writeNotice(notice{Machine: machine(), Address: h.server.addresses["frontend"].String(), UI: h.ui.access})
}

func (h *host) stop() error {
	// If this fails, the notice goes stale, as after a crash.
	_ = h.dir.writeNotice(notice{UI: h.ui.access})
	return errors.Join(h.ui.stop(), h.server.stop())
}

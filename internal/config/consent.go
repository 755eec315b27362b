package config

import (
	"fmt"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// trusted lists, one a line, the hosts that the user has agreed to.
const trusted = "trusted-hosts"

// Consent makes sure that an invention goes to another machine only if its owner
// sent it there. A flag or our own settings file says so. OPENAI_BASE_URL does
// not, since other programs set it too: confirm is asked, the first time.
func (c *Config) Consent(confirm func(question string) bool) error {
	u, err := url.Parse(c.BaseURL)
	if err != nil || !c.inherited {
		return err
	}
	if ip, err := netip.ParseAddr(u.Hostname()); strings.EqualFold(u.Hostname(), "localhost") || err == nil && (ip.IsLoopback() || ip.IsUnspecified()) {
		return nil
	}
	path := filepath.Join(c.Home, trusted)
	known, _ := os.ReadFile(path) // with no list, we ask
	if slices.Contains(strings.Fields(string(known)), u.Host) {
		return nil
	}
	if !confirm(fmt.Sprintf("OPENAI_BASE_URL names another machine. Send your papers to %s, now and from now on?", u.Host)) {
		return fmt.Errorf("OPENAI_BASE_URL names another machine, %s; pass that address as --base-url to send your papers there, or unset it to draft on this one", u.Host)
	}
	if err := os.MkdirAll(c.Home, 0o700); err != nil {
		return err
	}
	return os.WriteFile(path, fmt.Appendln(known, u.Host), 0o600)
}

package seal

import (
	"crypto/rand"
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"

	"logictree/internal/private"
)

// Load returns the key that is given, as 32 bytes in base64. If none is, it
// returns the key in home's key file, which it makes on first use.
func Load(home, given string) (Key, error) {
	if given != "" {
		key, ok := parse(given)
		if !ok {
			return Key{}, errors.New("LOGICTREE_KEY is not 32 bytes in base64; make one with `openssl rand -base64 32`")
		}
		return key, nil
	}

	path := filepath.Join(home, "key")
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		text, err = create(path)
	}
	if err != nil {
		return Key{}, fmt.Errorf("cannot keep a key in LOGICTREE_HOME: %w", err)
	}
	key, ok := parse(string(text))
	if !ok {
		return Key{}, fmt.Errorf("the key in %s is damaged; restore that file from a backup, or set LOGICTREE_KEY", path)
	}
	return key, nil
}

func parse(text string) (Key, bool) {
	// Editors add a BOM or a line end, and env files keep their quotes.
	text = strings.Trim(text, "\ufeff\u00a0 \t\r\n\"'=")
	secret, err := base64.RawStdEncoding.DecodeString(text)
	if err != nil || len(secret) != len(Key{}.secret) {
		return Key{}, false
	}
	return Key{secret: [32]byte(secret)}, true
}

// create writes a new key file, unless another process has just done so, and
// returns its text.
func create(path string) ([]byte, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	lock := flock.New(path + ".lock")
	if err := lock.Lock(); err != nil {
		return nil, err
	}
	defer lock.Close()

	if text, err := os.ReadFile(path); !errors.Is(err, fs.ErrNotExist) {
		return text, err
	}
	var key Key
	_, _ = rand.Read(key.secret[:]) // It never fails.
	text := []byte(base64.StdEncoding.EncodeToString(key.secret[:]) + "\n")
	return text, private.WriteFile(path, text)
}

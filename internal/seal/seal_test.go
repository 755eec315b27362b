package seal_test

import (
	"bytes"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"logictree/internal/seal"
)

const testKey = "AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8="

func load(t *testing.T, home, given string) seal.Key {
	t.Helper()
	key, err := seal.Load(home, given)
	if err != nil {
		t.Fatal(err)
	}
	return key
}

func TestOpenReturnsOnlyWhatWasSealed(t *testing.T) {
	key, other := load(t, "", testKey), load(t, t.TempDir(), "")
	for _, plain := range [][]byte{nil, []byte("a self-levelling mooring")} {
		sealed := key.Seal(plain)
		if got, err := key.Open(sealed); err != nil || !bytes.Equal(got, plain) {
			t.Errorf("Open = %q, %v; want %q", got, err, plain)
		}
		if bytes.Equal(sealed, key.Seal(plain)) {
			t.Error("equal texts are sealed alike")
		}
		if _, err := other.Open(sealed); !errors.Is(err, seal.ErrMismatch) {
			t.Errorf("with another key: %v", err)
		}
		for i := range sealed {
			flipped := bytes.Clone(sealed)
			flipped[i] ^= 1
			if _, err := key.Open(flipped); err == nil {
				t.Errorf("opened with byte %d changed", i)
			}
			if _, err := key.Open(sealed[:i]); err == nil {
				t.Errorf("opened when cut to %d bytes", i)
			}
		}
	}
}

// These values were computed with Python's cryptography package from the format
// in docs/security.md. If they change, users lose their stored drafts.
func TestFormatIsStable(t *testing.T) {
	key := load(t, "", testKey)
	sealed, _ := hex.DecodeString("016465666768696a6b6c6d6e6f707172737475767778797a7b2ed4cfe1911f91c2e615ade0abf4a2092402e7d9523a03")
	if got, err := key.Open(sealed); err != nil || string(got) != "claim 1" {
		t.Errorf("Open = %q, %v", got, err)
	}
	if got := hex.EncodeToString(key.Derive("fingerprint")); got != "828a98a728d5b7d40bc02f345dd977cb917d5f923761382b6d046590b14a06c2" {
		t.Errorf("Derive = %s", got)
	}
}

func TestKeyIsNotPrinted(t *testing.T) {
	key := load(t, "", testKey)
	if got := fmt.Sprintf("%v %#v %x", key, key, key); got != "(secret key) (secret key) (secret key)" {
		t.Errorf("printed as %s", got)
	}
}

func TestGivenKey(t *testing.T) {
	want := load(t, "", testKey)
	for _, given := range []string{testKey + "\r\n", "\ufeff" + testKey, `"` + testKey + `"`, strings.TrimSuffix(testKey, "=")} {
		if load(t, "", given) != want {
			t.Errorf("%q gives another key", given)
		}
	}
	for _, given := range []string{" ", "hunter2", testKey[4:], strings.Repeat("ab", 32)} {
		if _, err := seal.Load("", given); err == nil || !strings.Contains(err.Error(), "openssl rand -base64 32") {
			t.Errorf("%q: %v", given, err)
		}
	}
}

func TestKeyFile(t *testing.T) {
	home := filepath.Join(t.TempDir(), "home")
	keys := make([]seal.Key, 16)
	var racers sync.WaitGroup
	for i := range keys {
		racers.Go(func() { keys[i], _ = seal.Load(home, "") })
	}
	racers.Wait()

	path := filepath.Join(home, "key")
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, key := range keys {
		if key != load(t, "", string(text)) {
			t.Fatal("a racer got a key that is not the file's")
		}
	}
	for path, want := range map[string]os.FileMode{home: 0o700, path: 0o600} {
		if info, err := os.Stat(path); err != nil || info.Mode().Perm() != want {
			t.Errorf("%s: %v, %v; want mode %v", path, info, err, want)
		}
	}

	// A new key in its place would lock the user out for good.
	if err := os.WriteFile(path, text[:10], 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := seal.Load(home, ""); err == nil || !strings.Contains(err.Error(), "damaged") {
		t.Errorf("with a damaged key file: %v", err)
	}
}

// Package seal owns the key that keeps an invention confidential, and the
// format of whatever is encrypted with it.
package seal

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
)

// Sealed data is a version byte, a random salt and an AES-256-GCM ciphertext.
// Every later release must open it, so a new format takes a new version.
const (
	version    = 1
	headerSize = 1 + 24
)

var (
	// ErrMismatch is returned for data that does not open with the key.
	ErrMismatch = errors.New("the data is damaged, or was encrypted with another key")

	errVersion = errors.New("the data is damaged, or was written by a newer logictree")
)

// Key encrypts and decrypts. It is safe for concurrent use.
type Key struct{ secret [32]byte }

// Format keeps the key out of logs and errors.
func (Key) Format(f fmt.State, _ rune) { fmt.Fprint(f, "(secret key)") }

// Seal encrypts and authenticates plain.
func (k Key) Seal(plain []byte) []byte {
	header := make([]byte, headerSize)
	header[0] = version
	_, _ = rand.Read(header[1:]) // It never fails.
	aead, nonce := k.cipherFor(header)
	return aead.Seal(header, nonce, plain, nil)
}

// Open returns what Seal was given.
func (k Key) Open(sealed []byte) ([]byte, error) {
	if len(sealed) < headerSize {
		return nil, ErrMismatch
	}
	if sealed[0] != version {
		return nil, errVersion
	}
	aead, nonce := k.cipherFor(sealed[:headerSize])
	plain, err := aead.Open(nil, nonce, sealed[headerSize:], nil)
	if err != nil {
		return nil, ErrMismatch
	}
	return plain, nil
}

// Derive returns 32 bytes that depend on the key and on purpose, and reveal
// nothing of the key or of what is derived for another purpose.
func (k Key) Derive(purpose string) []byte {
	return k.mac([]byte("derive " + purpose))
}

// cipherFor gives each message a key of its own. With random nonces under one
// key, GCM is good for only 2^32 messages, which a busy cluster could reach.
func (k Key) cipherFor(header []byte) (aead cipher.AEAD, nonce []byte) {
	block, _ := aes.NewCipher(k.mac(header)) // It fails only for a wrong key size.
	aead, _ = cipher.NewGCM(block)           // It fails only for a wrong block size.
	return aead, make([]byte, aead.NonceSize())
}

func (k Key) mac(message []byte) []byte {
	h := hmac.New(sha256.New, k.secret[:])
	h.Write(message)
	return h.Sum(nil)
}

// Package decode turns the bytes of a text file into a string.
package decode

import (
	"bytes"
	"errors"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text decodes UTF-8, or UTF-16 with a byte order mark, and ends lines with \n.
func Text(data []byte) (string, error) {
	data = bytes.TrimPrefix(data, []byte("\ufeff")) // BOMOverride would not validate what follows it
	text, _, err := transform.String(unicode.BOMOverride(encoding.UTF8Validator), string(data))
	if err != nil || strings.ContainsRune(text, 0) {
		return "", errors.New("the file is not Unicode text; save it as UTF-8 and try again")
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), nil
}

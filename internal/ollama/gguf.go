package ollama

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strings"

	"github.com/ollama/ollama/convert"
	"github.com/ollama/ollama/fs/ggml"
)

// writeGGUF converts a folder of safetensors. Newer releases of Ollama no longer do.
func writeGGUF(ctx context.Context, dir, path string) (err error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	defer file.Close()
	// Conversion takes gigabytes, which the model is about to need.
	defer debug.FreeOSMemory()
	// The converter takes no context, but it stops when it cannot write.
	defer context.AfterFunc(ctx, func() { _ = file.Close() })()
	defer func() {
		if reason := recover(); reason != nil {
			err = fmt.Errorf("its files are damaged (%v)", reason)
		}
	}()
	if err := convert.ConvertModel(os.DirFS(dir), file); err != nil {
		return err
	}
	return file.Close()
}

// chatFormat is a way of marking turns, as an Ollama template.
type chatFormat struct{ end, template string }

// Ollama knows a model's own template only if it is within a few characters of
// one on its list. These families are told by the token that ends a turn.
var chatFormats = []chatFormat{
	{"<|im_end|>", "{{ range .Messages }}<|im_start|>{{ .Role }}\n{{ .Content }}<|im_end|>\n{{ end }}<|im_start|>assistant\n"},
	{"<|eot_id|>", "{{ range .Messages }}<|start_header_id|>{{ .Role }}<|end_header_id|>\n\n{{ .Content }}<|eot_id|>{{ end }}<|start_header_id|>assistant<|end_header_id|>\n\n"},
}

// chatFormatOf returns the zero format where the choice is left to Ollama.
func chatFormatOf(file io.ReadSeeker) (chatFormat, error) {
	header, err := ggml.Decode(file, 0)
	if err != nil {
		return chatFormat{}, errors.New("it is not a whole GGUF file")
	}
	own := header.KV().ChatTemplate()
	for _, format := range chatFormats {
		// Phi-4 has ChatML's tokens with a separator of its own.
		if strings.Contains(own, format.end) && !strings.Contains(own, "<|im_sep|>") {
			return format, nil
		}
	}
	return chatFormat{}, nil
}

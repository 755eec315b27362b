package llm

import "context"

// smallestContext is less than any model that could write a draft has. A count
// below it is a server's placeholder.
const smallestContext = 512

// checkReadWhole finds a prompt that the server cut in silence. The only sign is
// the number of tokens that it read, and tokenizers differ, so a doubtful number
// is put to the test: a server that cuts reads no more of a longer prompt.
func (k *call) checkReadWhole(ctx context.Context, read int) error {
	k.mu.Lock()
	uncut := k.uncut
	k.mu.Unlock()
	window := k.Context()
	full := read == window || read == window-1
	doubtful := read*10 < k.promptTokens*7 || (read+1)%1024 <= 2
	if !full {
		if !doubtful || read < smallestContext || read <= uncut {
			return nil
		}
		longer := k.Request
		longer.User += "\n\nThis last line makes the prompt a little longer."
		got, err := k.ask(ctx, longer, 16)
		if err != nil {
			return err
		}
		if got.Usage.PromptTokens != read {
			k.mu.Lock()
			k.uncut = max(k.uncut, read)
			k.mu.Unlock()
			return nil
		}
	}
	return k.chat.fault(Refused, tooLong,
		"cut a prompt to %d tokens; raise its context (OLLAMA_CONTEXT_LENGTH for Ollama), or pass --context %d", read, read*7/8)
}

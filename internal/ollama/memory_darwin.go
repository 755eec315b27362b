package ollama

import "golang.org/x/sys/unix"

func totalMemory() int64 {
	size, _ := unix.SysctlUint64("hw.memsize") // zero means one slot
	return int64(size)
}

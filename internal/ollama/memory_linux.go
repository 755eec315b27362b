package ollama

import "syscall"

func totalMemory() int64 {
	var info syscall.Sysinfo_t
	_ = syscall.Sysinfo(&info) // zero means one slot
	return int64(info.Totalram) * int64(info.Unit)
}

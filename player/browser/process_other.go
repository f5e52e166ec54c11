//go:build !linux

package browser

import "syscall"

// Only Linux has these extra guards. Everywhere, a browser also ends by itself
// when the pipe from this process closes.

func dieWithParent(*syscall.SysProcAttr) {}

func killStrays(string) {}

func awaitGroup(int) {}

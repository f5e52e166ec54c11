package browser

import (
	"bytes"
	"iter"
	"os"
	"strconv"
	"syscall"
	"time"
)

func dieWithParent(attr *syscall.SysProcAttr) { attr.Pdeathsig = syscall.SIGKILL }

// processes yields the group and command line of each live process.
func processes() iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		entries, _ := os.ReadDir("/proc")
		for _, entry := range entries {
			pid, err := strconv.Atoi(entry.Name())
			if err != nil {
				continue
			}
			line, _ := os.ReadFile("/proc/" + entry.Name() + "/cmdline") // empty once it has ended
			if group, err := syscall.Getpgid(pid); err == nil && len(line) > 0 && !yield(group, line) {
				return
			}
		}
	}
}

// killStrays ends the browsers that have marker among their arguments.
func killStrays(marker string) {
	for group, line := range processes() {
		// Chromium rewrites its command line with spaces between the arguments.
		line = bytes.ReplaceAll(line, []byte{0}, []byte{' '})
		if bytes.Contains(line, []byte(" "+marker+" ")) && group != syscall.Getpgrp() && syscall.Kill(-group, syscall.SIGKILL) == nil {
			awaitGroup(group)
		}
	}
}

// awaitGroup waits, briefly, until a killed group has no live process.
func awaitGroup(group int) {
	alive := func() bool {
		for g := range processes() {
			if g == group {
				return true
			}
		}
		return false
	}
	for deadline := time.Now().Add(time.Second); alive() && time.Now().Before(deadline); {
		time.Sleep(time.Millisecond)
	}
}

//go:build unix

package browser

import (
	"io/fs"
	"os"
	"os/exec"
	"syscall"
)

// isolate gives the browser a process group of its own, so that Ctrl-C reaches
// only this program, which can then close the browser with the game saved.
func isolate(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	dieWithParent(cmd.SysProcAttr)
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}

// killHelpers ends whatever is left of a browser that has exited.
func killHelpers(cmd *exec.Cmd) {
	_ = cmd.Cancel() // usually nothing is left
	awaitGroup(cmd.Process.Pid)
}

func isMine(info fs.FileInfo) bool {
	stat, ok := info.Sys().(*syscall.Stat_t)
	return ok && int(stat.Uid) == os.Geteuid()
}

package browser

import (
	"io/fs"
	"os/exec"
	"syscall"
)

// isolate keeps Ctrl-C from the browser, so that this program can close it
// with the game saved.
func isolate(cmd *exec.Cmd) {
	if cmd.SysProcAttr == nil {
		cmd.SysProcAttr = new(syscall.SysProcAttr)
	}
	cmd.SysProcAttr.CreationFlags |= syscall.CREATE_NEW_PROCESS_GROUP
}

// killHelpers has nothing to do, since Chrome's helpers end with it.
func killHelpers(*exec.Cmd) {}

// isMine is always true, since each user has a temporary folder of their own.
func isMine(fs.FileInfo) bool { return true }

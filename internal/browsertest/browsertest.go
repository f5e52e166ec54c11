// Package browsertest has what tests in a real browser share.
package browsertest

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// Main runs tests with a temporary folder of their own, and fails them if they
// leave a process or one of the driver's folders behind. Use it in TestMain.
func Main(m interface{ Run() int }) int {
	root, err := os.MkdirTemp("", "nt") // short, since the browser puts a socket below it
	if err == nil {
		err = os.Setenv("TMPDIR", root)
	}
	if err != nil {
		fmt.Println(err)
		return 1
	}
	defer os.RemoveAll(root)
	status := m.Run()
	if leaks := Leaks(root); len(leaks) > 0 {
		fmt.Printf("FAIL: the tests left these behind:\n%s\n", strings.Join(leaks, "\n"))
		return 1
	}
	return status
}

// Leaks returns what is left of the browsers that ran below a temporary folder.
// A process that is ending gets a moment to do so.
func Leaks(root string) []string {
	leaks, _ := filepath.Glob(filepath.Join(root, "nerdle-run-*"))
	strays, _ := filepath.Glob(filepath.Join(root, "*hrom*"))
	leaks = append(leaks, strays...)
	running := func() map[int]string { return Processes(filepath.Join(root, "nerdle-run-")) }
	for deadline := time.Now().Add(3 * time.Second); len(running()) > 0 && time.Now().Before(deadline); {
		time.Sleep(20 * time.Millisecond)
	}
	for pid, line := range running() {
		leaks = append(leaks, fmt.Sprintf("process %d: %.200s", pid, line))
	}
	return leaks
}

// Processes returns the command line of each process that has text in it or in
// its environment, by process id. It finds none except on Linux.
func Processes(text string) map[int]string {
	found := map[int]string{}
	dirs, _ := filepath.Glob("/proc/[0-9]*")
	for _, dir := range dirs {
		line, _ := os.ReadFile(dir + "/cmdline")
		environment, _ := os.ReadFile(dir + "/environ")
		if pid, err := strconv.Atoi(filepath.Base(dir)); err == nil && bytes.Contains(append(environment, line...), []byte(text)) {
			found[pid] = string(bytes.ReplaceAll(line, []byte{0}, []byte{' '}))
		}
	}
	return found
}

package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// BenchmarkCommand runs the real program from a cold start. Its peak memory is
// that of the Go process alone, and its CPU time includes any browser's.
func BenchmarkCommand(b *testing.B) {
	program := filepath.Join(b.TempDir(), "nerdle")
	if out, err := exec.Command("go", "build", "-o", program, ".").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	for _, line := range []string{"--version", "play --practice", "play maxi --practice", "bench", "openers"} {
		b.Run(line, func(b *testing.B) {
			var cpu time.Duration
			var peak int
			for b.Loop() {
				cmd := exec.Command(program, strings.Fields(line)...)
				cmd.Env = sealed(b.TempDir())
				if err := cmd.Start(); err != nil {
					b.Fatal(err)
				}
				for kb := 1; kb > 0; time.Sleep(2 * time.Millisecond) {
					kb = peakKB(cmd.Process.Pid)
					peak = max(peak, kb)
				}
				if err := cmd.Wait(); err != nil {
					b.Fatal(err)
				}
				cpu += cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
			}
			b.ReportMetric(cpu.Seconds()/float64(b.N), "cpu-s")
			b.ReportMetric(float64(peak)/1000, "peak-MB")
		})
	}
}

// peakKB returns the most memory that a process has held, or 0 once it has ended.
func peakKB(pid int) (kb int) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, rest, _ := bytes.Cut(status, []byte("VmHWM:"))
	_, _ = fmt.Sscan(string(rest), &kb)
	return kb
}

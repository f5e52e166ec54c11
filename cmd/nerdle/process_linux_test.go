package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/internal/browsertest"
	"github.com/nerdle-player/nerdle/player"
	"github.com/nerdle-player/nerdle/player/practice"
)

// A user runs nerdle as a process, with a home and a temporary folder of their own.
type user struct {
	t       *testing.T
	env     []string
	temp    string
	url     string
	guesses atomic.Int32 // that the site has taken
}

func newUser(t *testing.T, faults ...practice.Fault) *user {
	t.Parallel()
	temp, err := os.MkdirTemp("", "")
	if err != nil {
		t.Fatal(err)
	}
	u := &user{t: t, temp: temp, env: append(sealed(t.TempDir()), "TMPDIR="+temp)}
	site, err := practice.Start(practice.Options{Answers: []dict.Equation{dict.MustParse("9/6*8=12")}, Faults: faults, Event: func(event string) {
		if strings.HasPrefix(event, "guess") {
			u.guesses.Add(1)
		}
	}})
	if err != nil {
		t.Fatal(err)
	}
	u.url = site.URL()
	t.Cleanup(func() {
		if site.Close(); len(browsertest.Leaks(temp)) > 0 {
			t.Errorf("left behind: %v", browsertest.Leaks(temp))
		}
	})
	return u
}

// withDisplay gives the user a virtual screen.
func (u *user) withDisplay() *user {
	xvfb := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp")
	out, err := xvfb.StdoutPipe()
	if err == nil {
		err = xvfb.Start()
	}
	if err != nil {
		u.t.Fatalf("the tests of --headed need Xvfb, which \"make test\" installs: %v", err)
	}
	u.t.Cleanup(func() {
		_ = xvfb.Process.Signal(syscall.SIGTERM)
		_ = xvfb.Wait()
	})
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		u.t.Fatal(err)
	}
	// The panel ranks every opener, which takes a minute under -race.
	u.env = append(u.env, "DISPLAY=:"+strings.TrimSpace(number), "NERDLE_PACE=40ms", "NERDLE_TIMEOUT=5m")
	return u
}

type process struct {
	*exec.Cmd
	t      *testing.T
	log    *bufio.Scanner
	stdout bytes.Buffer
}

func (u *user) start(args ...string) *process {
	p := &process{Cmd: exec.CommandContext(u.t.Context(), "nerdle", append(args, "--url", u.url, "--json")...), t: u.t}
	p.Env, p.Stdout, p.Dir, p.SysProcAttr = u.env, &p.stdout, "/", &syscall.SysProcAttr{Setpgid: true}
	stderr, err := p.StderrPipe()
	if err == nil {
		err = p.Start()
	}
	if err != nil {
		u.t.Fatal(err)
	}
	p.log = bufio.NewScanner(stderr)
	return p
}

// until reads the log up to a line with the given text, or to its end.
func (p *process) until(text string) *process {
	for p.log.Scan() {
		if p.t.Log(p.log.Text()); strings.Contains(p.log.Text(), text) {
			break
		}
	}
	return p
}

// signal signals the whole process group, as a terminal does.
func (p *process) signal(s syscall.Signal) *process {
	if err := syscall.Kill(-p.Process.Pid, s); err != nil {
		p.t.Fatal(err)
	}
	return p
}

func (p *process) ends(status int) (result player.Result) {
	p.t.Helper()
	_ = p.until("\x00").Wait()
	if got := p.ProcessState.ExitCode(); got != status {
		p.t.Fatalf("the exit status is %d, want %d: %s", got, status, &p.stdout)
	}
	if err := json.Unmarshal(p.stdout.Bytes(), &result); err != nil && status >= 0 {
		p.t.Fatalf("%v: %s", err, &p.stdout)
	}
	return result
}

func TestASignalSavesTheGame(t *testing.T) {
	for _, s := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM} {
		t.Run(s.String(), func(t *testing.T) {
			u := newUser(t, "slow-reveal")
			if stopped := u.start("play").until("round 1").signal(s).ends(128 + int(s)); stopped.Outcome != player.Failed {
				t.Errorf("got %+v", stopped)
			}
			if resumed := u.start("play").ends(0); int(u.guesses.Load()) > resumed.Guesses {
				t.Errorf("the site took %d guesses for a game of %d", u.guesses.Load(), resumed.Guesses)
			}
		})
	}
}

func TestTheNextRunClearsUpAfterSIGKILL(t *testing.T) {
	u := newUser(t, "slow-reveal")
	p := u.start("play").until("round 1")
	// A frozen browser cannot even notice that its pipe has closed.
	for pid := range browsertest.Processes(u.temp + "/nerdle-run-") {
		_ = syscall.Kill(pid, syscall.SIGSTOP)
	}
	p.signal(syscall.SIGKILL).ends(-1)
	if left, _ := filepath.Glob(u.temp + "/nerdle-run-*"); len(left) != 1 {
		t.Fatalf("the killed run left %v", left)
	}
	for pid, line := range browsertest.Processes(u.temp + "/nerdle-run-") {
		if strings.Contains(line, "crashpad") { // it is of no group, and ends with the browser
			_ = syscall.Kill(pid, syscall.SIGCONT)
		}
	}
	u.start("play").ends(0)
}

func TestOverlappingRunsWait(t *testing.T) {
	u := newUser(t, "slow-reveal")
	first := u.start("play").until("round 1")
	if second := u.start("play", "--timeout", "1ms").ends(0); !second.AlreadyPlayed || first.ends(0).AlreadyPlayed {
		t.Errorf("got %+v", second)
	}
}

func TestDaemonPlaysAtOnceAndStops(t *testing.T) {
	u := newUser(t)
	u.env = append(u.env, "NERDLE_SCHEDULE_AT=00:00")
	if result := u.start("daemon").until("waiting for the next puzzle").signal(syscall.SIGTERM).ends(143); result.Outcome != player.Won {
		t.Errorf("got %+v", result)
	}
}

func TestPlayNeedsNoEnvironment(t *testing.T) {
	u := newUser(t)
	u.env = slices.DeleteFunc(u.env, func(v string) bool { return strings.HasPrefix(v, "HOME=") || strings.HasPrefix(v, "PATH=") })
	u.start("play", "--data-dir", t.TempDir(), "--config", os.DevNull).ends(0)
}

func TestHeadedReplaysASolvedPuzzle(t *testing.T) {
	u := newUser(t).withDisplay()
	u.env = append(u.env, "NERDLE_LINGER=0")
	first := u.start("play").ends(0)
	if replay := u.start("play", "--headed").ends(0); replay.AlreadyPlayed || replay.Guesses != first.Guesses {
		t.Errorf("got %+v", replay)
	}
	if stored := u.start("play").ends(0); !stored.StartedAt.Equal(first.StartedAt) || stored.DurationMS != first.DurationMS {
		t.Errorf("got %+v, want %+v", stored, first)
	}
}

// quit asks the browser to quit in good order, as closing its window does.
func (u *user) quit() {
	for deadline := time.Now().Add(10 * time.Second); time.Now().Before(deadline); {
		for pid, line := range browsertest.Processes("--disk-cache-dir=" + u.temp) {
			if !strings.Contains(line, "--type=") && syscall.Kill(pid, syscall.SIGINT) == nil {
				return
			}
		}
	}
	u.t.Fatal("found no browser")
}

func TestClosingTheWindow(t *testing.T) {
	u := newUser(t).withDisplay()
	u.env = append(u.env, "NERDLE_LINGER=1h")
	p := u.start("play", "--headed").until("round 1")
	if u.quit(); !strings.Contains(p.ends(1).Error, "window was closed") {
		t.Errorf("got %s", &p.stdout)
	}
	p = u.start("play", "--headed").until("won in")
	u.quit()
	p.ends(0)
}

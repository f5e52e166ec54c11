package main

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/spf13/cobra"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/internal/browsertest"
	"github.com/nerdle-player/nerdle/player/browser"
	"github.com/nerdle-player/nerdle/player/practice"
)

type leakChecked struct{ *testing.M }

func (m leakChecked) Run() int { return browsertest.Main(m.M) }

func TestMain(m *testing.M) { testscript.Main(leakChecked{m}, map[string]func(){"nerdle": main}) }

// sealed returns the environment of a run that has its own home and can reach
// nothing but loopback.
func sealed(home string) []string {
	return []string{
		"HOME=" + home, "TMPDIR=" + os.TempDir(), "PATH=" + os.Getenv("PATH"),
		"NERDLE_BROWSER=" + os.Getenv("NERDLE_BROWSER"), "NERDLE_BROWSER_FLAGS=" + browser.LoopbackOnly,
	}
}

func TestScripts(t *testing.T) {
	t.Parallel()
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			today := dict.DayOf(time.Now())
			env.Vars = append(append(env.Vars, sealed(env.WorkDir)...), "TODAY="+today.String(), "TOMORROW="+(today+2).String())
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": status, "site": site, "hook": hook},
	})
}

// status N ARGS... runs nerdle and checks its exit status.
func status(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	if err := ts.Exec("nerdle", args[1:]...); err != nil {
		exit, ok := err.(interface{ ExitCode() int })
		if !ok {
			ts.Fatalf("%v", err)
		}
		got = exit.ExitCode()
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("the exit status is %d, want %s", got, args[0])
	}
}

// site ANSWER FAULT... serves a practice site at $URL.
func site(ts *testscript.TestScript, _ bool, args []string) {
	opts := practice.Options{Answers: []dict.Equation{dict.MustParse(args[0])}}
	for _, name := range args[1:] {
		opts.Faults = append(opts.Faults, practice.Fault(name))
	}
	s, err := practice.Start(opts)
	ts.Check(err)
	ts.Defer(func() { s.Close() })
	ts.Setenv("URL", s.URL())
}

// hook serves $HOOK, which logs each request to hook.log and refuses /gone.
func hook(ts *testscript.TestScript, _ bool, _ []string) {
	log, err := os.Create(filepath.Join(ts.Getenv("WORK"), "hook.log"))
	ts.Check(err)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		if _, err := log.WriteString(r.Method + " " + r.URL.Path + " " + string(body) + "\n"); err != nil || strings.HasPrefix(r.URL.Path, "/gone") {
			w.WriteHeader(http.StatusGone)
		}
	}))
	ts.Defer(func() {
		server.Close()
		log.Close()
	})
	ts.Setenv("HOOK", server.URL)
}

func TestEveryCommandHasAnExample(t *testing.T) {
	var check func(*cobra.Command)
	check = func(cmd *cobra.Command) {
		if !strings.Contains(cmd.Example, "nerdle ") {
			t.Errorf("%s has no example", cmd.CommandPath())
		}
		for _, sub := range cmd.Commands() {
			check(sub)
		}
	}
	check(new(app).rootCommand())
}

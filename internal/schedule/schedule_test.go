package schedule

import (
	"encoding/xml"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"
)

var awkward = []string{"/opt/my games/100% $HOME/nerdle", "play", "--data-dir", `/a 'b' "c" \% \\ ` + "`d` <e> & é"}

func define(t *testing.T, scheduler string, p Plan) []File {
	t.Helper()
	d, err := For(scheduler, p)
	if err != nil {
		t.Fatal(err)
	}
	return d.Files
}

func plan(command []string) Plan {
	return Plan{Command: command, At: 5 * time.Minute, Zone: time.UTC, Jitter: 5 * time.Minute, Moment: time.Date(2027, 1, 1, 0, 5, 0, 0, time.UTC), Local: time.UTC}
}

func TestSystemd(t *testing.T) {
	files := define(t, "systemd", plan(awkward))
	want := `ExecStart=/bin/sh -c "exec \"$$0\" \"$$@\"" "/opt/my games/100%% $$HOME/nerdle" play --data-dir "/a 'b' \"c\" \\%% \\\\ ` + "`d` <e> & é\"\n"
	if !strings.Contains(files[0].Text, want) || !strings.Contains(files[0].Text, "KillMode=mixed") {
		t.Errorf("got\n%s", files[0].Text)
	}
	if !strings.Contains(files[1].Text, "OnCalendar=*-*-* 00:05:00 UTC\nRandomizedDelaySec=300\nPersistent=true") {
		t.Errorf("got\n%s", files[1].Text)
	}
}

// asCronRuns does to a command what cron does before the shell gets it.
func asCronRuns(line string) string {
	var b strings.Builder
	for escaped, rest := false, []byte(line); len(rest) > 0; rest = rest[1:] {
		switch c := rest[0]; {
		case escaped && c != '%' && c != '\\':
			b.Write([]byte{'\\', c})
			escaped = false
		case escaped:
			b.WriteByte(c)
			escaped = false
		case c == '\\':
			escaped = true
		case c == '%':
			return b.String()
		default:
			b.WriteByte(c)
		}
	}
	return b.String()
}

func TestCronWordsReachTheProgram(t *testing.T) {
	line := define(t, "cron", plan(append([]string{"printf", `%s\n`}, awkward...)))[0].Text
	command, ok := strings.CutPrefix(strings.Replace(line, ">/dev/null", "", 1), "5 0 * * * ")
	out, err := exec.Command("sh", "-c", asCronRuns(command)).Output()
	if want := strings.Join(awkward, "\n") + "\n"; !ok || err != nil || string(out) != want {
		t.Errorf("%sgave %q, %v", line, out, err)
	}
}

func TestLaunchdWordsReachTheProgram(t *testing.T) {
	var plist struct {
		Words []string `xml:"dict>array>string"`
	}
	if err := xml.Unmarshal([]byte(define(t, "launchd", plan(awkward))[0].Text), &plist); err != nil || !slices.Equal(plist.Words, awkward) {
		t.Errorf("got %q, %v", plist.Words, err)
	}
}

func TestLocalTimeGivesEachPuzzleOneRun(t *testing.T) {
	for _, name := range []string{"Europe/London", "America/Los_Angeles", "Australia/Sydney", "Asia/Kolkata"} {
		for _, at := range []time.Duration{5 * time.Minute, 23*time.Hour + 30*time.Minute} {
			p := plan(nil)
			p.At, p.Moment = at, p.Moment.Truncate(24*time.Hour).Add(at)
			var err error
			if p.Local, err = time.LoadLocation(name); err != nil {
				t.Fatal(err)
			}
			hour, minute := p.localTime()
			days := map[string]bool{}
			for day := range 365 {
				days[time.Date(2027, 1, 1+day, hour, minute, 0, 0, p.Local).UTC().Format(time.DateOnly)] = true
			}
			if len(days) != 365 {
				t.Errorf("%s at %02d:%02d runs on %d UTC days", name, hour, minute, len(days))
			}
		}
	}
}

func TestALineBreakIsRefused(t *testing.T) {
	if _, err := For("cron", plan([]string{"/a\n* * * * * b"})); err == nil {
		t.Error("it was written into the crontab")
	}
}

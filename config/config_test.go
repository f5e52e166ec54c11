package config

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"
)

func load(t *testing.T, text string) (*Settings, error) {
	t.Helper()
	t.Setenv("HOME", "/home/someone")
	path := filepath.Join(t.TempDir(), "n.yaml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return Load(path)
}

func mustLoad(t *testing.T, text string) *Settings {
	t.Helper()
	s, err := load(t, text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return s
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const text = "# café\ntimeout: 30\nstrategy: Pool\nnotify:\n  when: NEVER\n"
	utf16 := func(order unicode.Endianness, mark unicode.BOMPolicy) string {
		encoded, _ := unicode.UTF16(order, mark).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
		return encoded
	}
	for name, saved := range map[string]string{
		"plain": text, "mark": "\uFEFF" + text, "CRLF": strings.ReplaceAll(text, "\n", "\r\n"), "CR": strings.ReplaceAll(text, "\n", "\r"),
		"UTF-16": utf16(unicode.LittleEndian, unicode.UseBOM), "UTF-16 big": utf16(unicode.BigEndian, unicode.UseBOM), "UTF-16 bare": utf16(unicode.LittleEndian, unicode.IgnoreBOM),
		"Latin-1 comment": strings.Replace(text, "é", "\xe9", 1), "pasted": strings.ReplaceAll(text, " ", "\u00A0"), "markers": "---\n" + text + "---\n", "tabs on idle lines": "\t\n\t# note\n" + text,
		"JSON": `{"timeout": "30 s", "strategy": "pool", "notify": {"when": "never"}}`, "dotted": "timeout: 0.5m\nstrategy: pool\nnotify.when: never",
	} {
		if s, err := load(t, saved); err != nil || s.Timeout != 30*time.Second || s.Solver.Strategy != "pool" || s.Notify.When != "never" {
			t.Errorf("%s: got %+v, %v", name, s, err)
		}
	}
	for _, empty := range []string{"", "\n", "# nothing\n", "---\n", "\uFEFF", "site:\n", "browser: # none yet\n"} {
		if s := mustLoad(t, empty); s.YAML() != Default().YAML() {
			t.Errorf("%q changes the settings", empty)
		}
	}
}

func TestValues(t *testing.T) {
	for text, want := range map[string]string{
		"data_dir: ~/games":                 "data_dir: /home/someone/games",
		"data_dir: ~":                       "data_dir: /home/someone\n",
		"timeout: 1d":                       "timeout: 24h",
		"timeout: 2 Minutes":                "timeout: 2m\n",
		"timeout: 90":                       "timeout: 1m30s",
		"timeout: 10m":                      "timeout: 10m\n",
		"headed: Yes":                       "headed: true",
		"games: Mini, QUAD":                 "games: [mini, quad]",
		"opener: 4 x 7 = 28":                "opener: 4*7=28",
		"seed: 010":                         "seed: 10",
		"log_level: WARNING":                "log_level: warn",
		"schedule: {at: 7:30 PM}":           `at: "19:30"`,
		"schedule: {zone: europe/london}":   "zone: Europe/London",
		"site: {colors: {correct: '#0f0'}}": `correct: ["#00FF00"]`,
		"site: {colors: {absent: 161803}}":  `absent: ["#161803"]`,
		"site.colors.blank: rgb(1, 2, 3)":   `blank: ["#010203"]`,
		"browser_flags: --a=b, c --d":       `browser_flags: ["--a=b, c", "--d"]`,
	} {
		if got := mustLoad(t, text).YAML(); !strings.Contains(got, want) {
			t.Errorf("%q: the settings lack %q:\n%s", text, want, got)
		}
	}
	if s := mustLoad(t, "log_file: logs/n.log"); s.LogFile != filepath.Join(filepath.Dir(s.File), "logs", "n.log") {
		t.Errorf("a relative path is not beside the file: %s", s.LogFile)
	}
}

func TestErrorsGiveTheLineAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"exact: true\nnotify:\n\twhen: never":                 "n.yaml:3: .*tab",
		"exact: true\nstratgy: pool":                          `n.yaml:2: .*did you mean "strategy"`,
		"log-level: info":                                     `did you mean "log_level"`,
		"Timeout: 30":                                         `did you mean "timeout"`,
		"webhook: http://x":                                   `did you mean "notify.webhook"`,
		"site:\n  colours:\n    correct: '#fff'":              `n.yaml:2: .*did you mean "site.colors"`,
		"site:\n  colors:\n    correct: #398874":              `n.yaml:3: .*"#398874"`,
		"site:\n  colors:\n    correct:\n      - #398874":     `n.yaml:4: .*"#398874"`,
		"site:\n  colors:\n    correct: [#398874, #66FF66]":   `n.yaml:3: .*unquoted #`,
		"site:\n  colors:\n    correct: ['#398874', #66FF66]": `n.yaml:3: .*unquoted #`,
		"site:\n  selectors:\n    board: main #board":         `n.yaml:3: .*#board`,
		"site:\n  selectors:\n    dialog: [role=dialog]":      `n.yaml:3: .*quotes`,
		"exact: true\n---\nwide: true":                        "n.yaml:2: a second document",
		"exact: true\nexact: false":                           "n.yaml:2: .*already set on line 1",
		"timeout:30":                                          "n.yaml:1: .*space after the colon",
		"timeout: -5s":                                        "n.yaml:1: timeout: .*too short",
		"timeout: 0":                                          "too short",
		"timeout: 1,5":                                        "not a duration",
		"schedule: {retries: 6.9}":                            "not a whole number",
		"games: [classic, mega]":                              `unknown game "mega"; the games are classic, micro`,
		"opener: 12+35=48":                                    "not true",
		"log_level: ''":                                       "not a log level",
		"url: nerdlegame.com":                                 "https://",
		"notify: yes":                                         "is a section",
		"exact: true\n  wide: true":                           "n.yaml:2: .*indentation",
		"browser: caf\xe9":                                    "n.yaml:1: .*UTF-8",
		strings.Repeat("#", maxFile+1):                        "limit of 1 MiB",
	} {
		if _, err := load(t, text); err == nil || !regexp.MustCompile(want).MatchString(err.Error()) {
			t.Errorf("%.60q: got %v, want %s", text, err, want)
		}
	}
}

func TestEnvironmentComesBeforeTheFile(t *testing.T) {
	t.Setenv("NERDLE_TIMEOUT", "5")
	t.Setenv("NERDLE_SITE_ADDRESSES_MINI_BI", "http://127.0.0.1:1/a,http://127.0.0.1:1/b")
	t.Setenv("NERDLE_SOMETHING_ELSE", "x")
	if s := mustLoad(t, "timeout: 30"); s.Timeout != 5*time.Second || len(*s.Addresses["mini-bi"]) != 2 {
		t.Errorf("got %+v", s)
	}
	t.Setenv("NERDLE_TIMOUT", "5")
	if _, err := load(t, ""); err == nil || !strings.Contains(err.Error(), "did you mean NERDLE_TIMEOUT") {
		t.Errorf("got %v", err)
	}
}

func TestShownSettingsLoadAgain(t *testing.T) {
	s := mustLoad(t, "")
	for key, text := range map[string]string{
		"data_dir": "/a b/#c: \"d\"\\\n", "browser": "null", "games": "all", "log_level": "off", "schedule.zone": "local",
		"site.selectors.board": "#x [a='b']", "site.buttons.close": `^\s*ÖK$`, "opener": "(3²-2³)²=1", "timeout": "1h0m0.5s",
	} {
		if err := s.Set(key, text); err != nil {
			t.Fatal(err)
		}
	}
	if again := mustLoad(t, s.YAML()).YAML(); again != s.YAML() {
		t.Errorf("got\n%s\nfrom\n%s", again, s.YAML())
	}
}

func TestTemplateShowsTheDefaults(t *testing.T) {
	want := mustLoad(t, "").YAML()
	uncommented := regexp.MustCompile(`(?m)^( *)# ([a-z_-]+: )`).ReplaceAllString(Template(), "$1$2")
	if mustLoad(t, Template()).YAML() != want || mustLoad(t, uncommented).YAML() != want || !strings.Contains(uncommented, "\ntimeout: 2m\n") {
		t.Errorf("got\n%s", Template())
	}
}

func TestSecretsAreNeverShown(t *testing.T) {
	s := mustLoad(t, "notify:\n  webhook: https://me:SECRET@example.com/SECRET?SECRET\n  heartbeat: https://example.com/SECRET")
	if shown := s.YAML(); strings.Contains(shown, "SECRET") || !strings.Contains(shown, `  # webhook: "https://example.com/****"`) {
		t.Errorf("got\n%s", shown)
	}
	for _, text := range []string{"notify.webhook: example.com/SECRET", "notify:\n  https://example.com/SECRET: x", "notify: https://example.com/SECRET", "notify.webhook: [https://example.com/SECRET]"} {
		if _, err := load(t, text); err == nil || strings.Contains(err.Error()[strings.Index(err.Error(), "n.yaml"):], "SECRET") {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func FuzzSettings(f *testing.F) {
	f.Add(Default().YAML())
	f.Add("a: &x [1]\ngames: *x\n? [b]\n: c")
	f.Fuzz(func(t *testing.T, text string) {
		s := Default()
		if decode("f", text, s.table("/")) != nil {
			return
		}
		if err := decode("shown", s.YAML(), Default().table("/")); err != nil {
			t.Errorf("what was shown does not load: %v", err)
		}
	})
}

package schedule

import (
	"fmt"
	"path/filepath"
	"strings"
	"time"
)

const serviceUnit = `[Unit]
Description=Play today's Nerdle

[Service]
Type=oneshot
ExecStart=%s
# A lost game is a result, not a failure of the service.
SuccessExitStatus=3
# Only nerdle gets the signal, so that it can close the browser with the game saved.
KillMode=mixed
`

const timerUnit = `[Unit]
Description=Play Nerdle every day

[Timer]
OnCalendar=*-*-* %s
RandomizedDelaySec=%d
Persistent=true

[Install]
WantedBy=timers.target
`

func systemd(p Plan) Definition {
	command := p.Command
	if strings.ContainsAny(command[0], `"'\$*?[`) { // which systemd does not take in a program's path
		command = append([]string{"/bin/sh", "-c", `exec "$0" "$@"`}, command...)
	}
	when := time.Time{}.Add(p.At).Format(time.TimeOnly)
	if p.Zone != p.Local || p.Zone == time.UTC {
		when += " " + p.Zone.String()
	}
	day := p.Moment.Truncate(24 * time.Hour)
	jitter := max(0, min(p.Jitter, day.Add(24*time.Hour-3*time.Minute).Sub(p.Moment))) // never into the next puzzle
	return Definition{
		Files: []File{
			{"nerdle.service", fmt.Sprintf(serviceUnit, join(command, systemdQuote))},
			{"nerdle.timer", fmt.Sprintf(timerUnit, when, int(jitter.Seconds()))},
		},
		Enable: func(dir string) string {
			service, timer := shellQuote(filepath.Join(dir, "nerdle.service")), shellQuote(filepath.Join(dir, "nerdle.timer"))
			if strings.HasSuffix(filepath.ToSlash(dir), "/systemd/user") {
				return "systemctl --user daemon-reload && systemctl --user enable --now nerdle.timer && loginctl enable-linger"
			}
			return fmt.Sprintf("systemctl --user link %s && systemctl --user enable --now %s && loginctl enable-linger", service, timer)
		},
	}
}

func systemdQuote(word string) string {
	if isPlain(word) {
		return word
	}
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`, "%", "%%", "$", "$$").Replace(word) + `"`
}

package schedule

import (
	"fmt"
	"html"
	"path/filepath"
	"strings"
)

const launchAgent = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
	<key>Label</key>
	<string>%s</string>
	<key>ProgramArguments</key>
	<array>
%s	</array>
	<key>StartCalendarInterval</key>
	<dict>
		<key>Hour</key>
		<integer>%d</integer>
		<key>Minute</key>
		<integer>%d</integer>
	</dict>
	<key>RunAtLoad</key>
	<true/>
</dict>
</plist>
`

func launchd(p Plan) Definition {
	const label = "local.nerdle.daily"
	var arguments strings.Builder
	for _, word := range p.Command {
		fmt.Fprintf(&arguments, "\t\t<string>%s</string>\n", html.EscapeString(word))
	}
	hour, minute := p.localTime()
	return Definition{
		Files: []File{{label + ".plist", fmt.Sprintf(launchAgent, label, &arguments, hour, minute)}},
		Enable: func(dir string) string {
			return `launchctl bootstrap "gui/$(id -u)" ` + shellQuote(filepath.Join(dir, label+".plist"))
		},
	}
}

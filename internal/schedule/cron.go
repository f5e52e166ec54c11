package schedule

import (
	"fmt"
	"path/filepath"
	"strings"
)

// cronTag ends the line, so that turning on a new one can replace the old.
const cronTag = "# nerdle-daily"

func cron(p Plan) Definition {
	hour, minute := p.localTime()
	const name = "nerdle.cron"
	return Definition{
		Files: []File{{name, fmt.Sprintf("%d %d * * * %s >/dev/null 2>&1 %s\n", minute, hour, join(p.Command, cronQuote), cronTag)}},
		Enable: func(dir string) string {
			return fmt.Sprintf("(crontab -l 2>/dev/null | grep -v '%s$'; cat %s) | crontab -", cronTag, shellQuote(filepath.Join(dir, name)))
		},
	}
}

// cronQuote is shellQuote for a crontab, where a bare % ends the command and
// cron itself may take a backslash. Both are kept out of the quotes, where the
// shell reads them the same whether or not cron has removed an escape.
func cronQuote(word string) string {
	if isPlain(word) {
		return word
	}
	return "'" + strings.NewReplacer("'", `'\''`, "%", `'\%'`, `\`, `\''`).Replace(word) + "'"
}

package config

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// YAML returns the settings as a file that [Load] reads back. Secrets are
// masked, and so they are written as comments.
func (s *Settings) YAML() string {
	return encode(s.table(""), func(b *strings.Builder, indent, line string, s setting) {
		if s.value.kind == secretKind && s.value.get()[0] != "" {
			line = "# " + line
		}
		fmt.Fprintf(b, "%s%s\n", indent, line)
	})
}

// Template returns a settings file that explains every setting. Each is at its
// default and commented out, so that the file follows later defaults.
func Template() string {
	const heading = `# Settings for nerdle. None is required: each line shows its default.
# To change one, remove the "# " before it. Flags, and then variables such as
# NERDLE_TIMEOUT or NERDLE_NOTIFY_WHEN, come before this file.
`
	return heading + encode(Default().table(""), func(b *strings.Builder, indent, line string, s setting) {
		if s.doc != "" {
			fmt.Fprintf(b, "\n%s## %s\n", indent, s.doc)
		}
		fmt.Fprintf(b, "%s# %s\n", indent, line)
	})
}

// encode writes the heading of each section, and has write add each setting.
func encode(table []setting, write func(b *strings.Builder, indent, line string, s setting)) string {
	var b strings.Builder
	var open []string
	for _, s := range table {
		path := strings.Split(s.key, ".")
		sections, name := path[:len(path)-1], path[len(path)-1]
		for depth, section := range sections {
			if depth >= len(open) || open[depth] != section {
				fmt.Fprintf(&b, "\n%s%s:\n", strings.Repeat("  ", depth), section)
				open = sections[:depth+1]
			}
		}
		write(&b, strings.Repeat("  ", len(sections)), name+": "+s.value.yaml(), s)
	}
	return b.String()
}

var plainText = regexp.MustCompile(`^(?:[A-Za-z/][\w/.-]*|\d[\d.]*[hms]\w*|\d[\d+*/-]*=\d+)$`)

func (v value) yaml() string {
	words := v.get()
	for i, word := range words {
		// Go's escapes are all YAML's too.
		if v.kind != bareKind && (!plainText.MatchString(word) || strings.EqualFold(word, "null")) {
			words[i] = strconv.Quote(word)
		}
	}
	if v.kind == listKind {
		return "[" + strings.Join(words, ", ") + "]"
	}
	return words[0]
}

package config

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

// A decoder walks the nodes of a settings file. Decoding into a struct would
// lose the lines, and take an unquoted colour for an empty value.
type decoder struct {
	file  string
	lines []string
	table []setting
	seen  map[string]int // the line of each key
}

var (
	tabIndent = regexp.MustCompile(`^ *\t\s*[^\s#]`)
	// hashValue matches a line whose value, or an item of it, starts with a bare #.
	hashValue = regexp.MustCompile(`^(?:[^#"']|"[^"]*"|'[^']*')*[-:\[,]\s*(#[^\s#,\]]+)`)
	hashWord  = regexp.MustCompile(`^#[^\s#]+`)
	yamlError = regexp.MustCompile(`^yaml: (?:line (\d+): )?(.*)`)
)

func decode(file, text string, table []setting) error {
	text = strings.ReplaceAll(text, "\u00A0", " ") // as in text pasted from a web page
	d := decoder{file, strings.Split(text, "\n"), table, map[string]int{}}
	for i, line := range d.lines {
		switch {
		case !utf8.ValidString(line) && strings.HasPrefix(strings.TrimSpace(line), "#"), strings.TrimSpace(line) == "":
			d.lines[i] = ""
		case !utf8.ValidString(line) || strings.ContainsRune(line, 0):
			return d.errorf(i+1, "the text is not UTF-8 or UTF-16; save the file as UTF-8")
		case tabIndent.MatchString(line):
			return d.errorf(i+1, "the line is indented with a tab, which YAML forbids; use spaces")
		case strings.HasPrefix(strings.TrimSpace(line), "#"):
			d.lines[i] = "" // YAML would stumble over a tab before it
		}
	}
	documents := yaml.NewDecoder(strings.NewReader(strings.Join(d.lines, "\n")))
	for first := true; ; {
		var document yaml.Node
		switch err := documents.Decode(&document); {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return d.syntaxError(err)
		case isNull(document.Content[0]):
			continue
		case !first:
			return d.errorf(document.Line, "a second document starts here, and would be ignored; remove the --- line")
		}
		first = false
		if err := d.section("", document.Content[0]); err != nil {
			return err
		}
	}
}

func (d *decoder) errorf(line int, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %w", d.file, line, fmt.Errorf(format, args...))
}

func (d *decoder) syntaxError(err error) error {
	match := yamlError.FindStringSubmatch(err.Error())
	if match == nil {
		return fmt.Errorf("%s: %w", d.file, err)
	}
	for i, line := range d.lines {
		if strings.Contains(line, "[") && hashValue.MatchString(line) {
			return d.hashError(i + 1)
		}
	}
	line, _ := strconv.Atoi(match[1]) // the parser leaves out line 1
	return d.errorf(max(line, 1), "%s; check the indentation near this line, and put a value with : # [ * or \\ in 'single quotes'", match[2])
}

// hashError returns an error if the value on a line starts with a bare #.
func (d *decoder) hashError(line int) error {
	if line > len(d.lines) {
		return nil
	}
	match := hashValue.FindStringSubmatch(d.lines[line-1])
	if match == nil {
		return nil
	}
	return d.errorf(line, "an unquoted # starts a comment, so %.40s is lost; put it in quotes, as %.40[1]q", match[1])
}

func isNull(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.Tag == "!!null" }

func target(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

func (d *decoder) section(prefix string, n *yaml.Node) error {
	if n.Kind != yaml.MappingNode {
		if prefix == "" {
			return d.errorf(n.Line, "settings are lines of the form \"key: value\", with a space after the colon")
		}
		return d.errorf(n.Line, "%s is a section; put lines of the form \"key: value\" below it, indented", strings.TrimSuffix(prefix, "."))
	}
	for pair := range slices.Chunk(n.Content, 2) {
		key, line, node := prefix+pair[0].Value, pair[0].Line, target(pair[1])
		if earlier, ok := d.seen[key]; ok {
			return d.errorf(line, "%s is already set on line %d; keep one of the two", key, earlier)
		}
		d.seen[key] = line
		var err error
		switch s, ok := find(d.table, key); {
		case ok:
			err = d.setting(s, line, node)
		case !slices.ContainsFunc(d.table, func(s setting) bool { return strings.HasPrefix(s.key, key+".") }):
			err = d.errorf(line, "%w", unknownKey(d.table, key))
		case !isNull(node):
			err = d.section(key+".", node)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (d *decoder) setting(s setting, line int, n *yaml.Node) error {
	var err error
	switch {
	case isNull(n) && (n.Value != "~" || s.value.kind != pathKind):
		return d.hashError(line)
	case s.value.kind == selectorKind && n.Style == 0 && hashWord.MatchString(n.LineComment):
		err = fmt.Errorf("an unquoted # starts a comment, so %.40s is lost; put the selector in quotes", n.LineComment)
	case n.Kind == yaml.ScalarNode:
		err = s.value.setText(n.Value)
	case n.Kind == yaml.SequenceNode && s.value.kind == listKind:
		words := make([]string, len(n.Content))
		for i, item := range n.Content {
			if item = target(item); isNull(item) || item.Kind != yaml.ScalarNode {
				if err := d.hashError(item.Line); err != nil {
					return err
				}
				return d.errorf(item.Line, "%s: an item is empty or nested; write one value for each", s.key)
			}
			words[i] = item.Value
		}
		err = s.value.set(words)
	case s.value.kind == listKind:
		err = errors.New("this takes a list; write it as [first, second]")
	default:
		err = errors.New("this takes one value; if that starts with [ or {, put it in quotes")
	}
	if err != nil {
		return d.errorf(line, "%s: %w", s.key, err)
	}
	return nil
}

package config

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/nerdle-player/nerdle/internal/textfile"
)

const (
	envPrefix    = "NERDLE_"
	fileVariable = envPrefix + "CONFIG"
	maxFile      = 1 << 20
)

// Load returns the defaults, changed by the file that [Locate] gives and then
// by the environment.
func Load(named string) (*Settings, error) {
	s := Default()
	path, required, err := Locate(named)
	if err != nil {
		return nil, err
	}
	switch text, err := readFile(path); {
	case err == nil:
		s.File = path
		if err := decode(path, text, s.table(filepath.Dir(path))); err != nil {
			return nil, err
		}
	case !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, syscall.ENOTDIR):
		return nil, fmt.Errorf("reading the settings: %w; mend the file, or name another with --config", err)
	case required:
		return nil, fmt.Errorf("there is no settings file %s; check the path, or create it with \"nerdle config init\"", path)
	}
	return s, s.applyEnvironment(os.Environ())
}

func readFile(path string) (string, error) {
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	text, err := io.ReadAll(io.LimitReader(textfile.NewReader(f), maxFile+1))
	if err == nil && len(text) > maxFile {
		err = fmt.Errorf("%s is larger than the limit of 1 MiB", path)
	}
	return string(text), err
}

// applyEnvironment takes each NERDLE_ variable that is not empty. Other
// programs may use the prefix too, so an unknown name is an error only when it
// is nearly that of a setting.
func (s *Settings) applyEnvironment(environment []string) error {
	table := s.table("")
	names := make([]string, len(table))
	for i, setting := range table {
		names[i] = variable(setting.key)
	}
	for _, entry := range environment {
		name, text, _ := strings.Cut(entry, "=")
		suffix, ours := strings.CutPrefix(name, envPrefix)
		if !ours || text == "" || name == fileVariable {
			continue
		}
		i := slices.Index(names, name)
		if i < 0 {
			if meant := nearest(suffix, names, func(name string) string { return name[len(envPrefix):] }); meant != "" {
				return fmt.Errorf("unknown setting %.60q in the environment; did you mean %s?", name, meant)
			}
			continue
		}
		if err := table[i].value.setText(text); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		s.Variables = append(s.Variables, name)
	}
	return nil
}

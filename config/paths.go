package config

import (
	"errors"
	"os"
	"os/user"
	"path/filepath"
	"runtime"
	"strings"
)

// home returns the user's home folder, or "". A scheduler may set no HOME.
func home() string {
	if dir, err := os.UserHomeDir(); err == nil {
		return dir
	}
	if u, err := user.Current(); err == nil {
		return u.HomeDir
	}
	return ""
}

// folder returns nerdle's folder of one kind, or "" if there is no home.
func folder(xdgVariable, xdgDefault, windowsVariable string) string {
	base := os.Getenv(xdgVariable)
	if runtime.GOOS == "windows" {
		base = os.Getenv(windowsVariable)
	}
	switch {
	case filepath.IsAbs(base):
	case home() == "":
		return ""
	case runtime.GOOS == "darwin":
		base = filepath.Join(home(), "Library", "Application Support")
	default:
		base = filepath.Join(home(), xdgDefault)
	}
	return filepath.Join(base, "nerdle")
}

func defaultDataDir() string { return folder("XDG_DATA_HOME", ".local/share", "LocalAppData") }

// Locate returns the path of the settings file: the named one, or else that in
// NERDLE_CONFIG, or else the platform's usual one. Only that last need not
// exist, and its path is "" for a user with no home.
func Locate(named string) (path string, required bool, err error) {
	if named == "" {
		named = os.Getenv(fileVariable)
	}
	if named != "" {
		path, err = resolve(named, "")
		return path, true, err
	}
	if dir := folder("XDG_CONFIG_HOME", ".config", "AppData"); dir != "" {
		path = filepath.Join(dir, "config.yaml")
	}
	return path, false, nil
}

// resolve expands a leading ~, and makes the path absolute from dir.
func resolve(path, dir string) (string, error) {
	if rest, ok := strings.CutPrefix(path, "~"); ok && (rest == "" || os.IsPathSeparator(rest[0])) {
		if home() == "" {
			return "", errors.New("~ stands for the home folder, and there is none; write the path in full")
		}
		return filepath.Join(home(), rest), nil
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(dir, path)
	}
	return filepath.Abs(path)
}

// path binds a field that is a file or folder. Empty text means the fallback.
func path(field *string, dir, fallback string) value {
	return scalar(field, func(text string) (string, error) {
		if text == "" {
			return fallback, nil
		}
		return resolve(text, dir)
	}).as(pathKind)
}

// program is like path, but leaves a bare name to be looked up in PATH.
func program(field *string, dir string) value {
	return scalar(field, func(text string) (string, error) {
		if !strings.ContainsAny(text, `/\`) {
			return text, nil
		}
		return resolve(text, dir)
	})
}

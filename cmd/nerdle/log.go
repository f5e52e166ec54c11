package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/rs/zerolog"
	"github.com/spf13/cobra"
	"gopkg.in/natefinch/lumberjack.v2"

	"github.com/nerdle-player/nerdle/config"
	"github.com/nerdle-player/nerdle/internal/view"
)

// A log file grows to logMegabytes, and logBackups older ones are kept.
const (
	logMegabytes = 5
	logBackups   = 2
)

func (a *app) openLog(s *config.Settings) {
	sinks := []io.Writer{formatted(s, os.Stderr, time.TimeOnly)}
	err := a.openLogFile(s)
	if a.logFile != nil {
		sinks = append(sinks, formatted(s, a.logFile, time.RFC3339))
	}
	zerolog.ErrorHandler = func(error) {} // a full disk or closed pipe must not bury the result
	a.log = newLogger(s, sinks...)
	if err != nil {
		a.log.Warn().Err(err).Msg("logging without the log file; choose one that can be written")
	}
}

func newLogger(s *config.Settings, sinks ...io.Writer) zerolog.Logger {
	return zerolog.New(zerolog.SyncWriter(zerolog.MultiLevelWriter(sinks...))).Level(s.LogLevel).With().Timestamp().Logger()
}

func formatted(s *config.Settings, w io.Writer, timeFormat string) io.Writer {
	if s.LogFormat == "json" {
		return w
	}
	return view.Console(view.Terminal(w), timeFormat)
}

func (a *app) openLogFile(s *config.Settings) error {
	if s.LogFile == "" {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(s.LogFile), 0o700); err != nil {
		return err
	}
	// The rotator would move aside whatever it cannot open, so try that first.
	f, err := os.OpenFile(s.LogFile, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	if info, err := f.Stat(); err == nil && info.Mode().IsRegular() && !strings.HasPrefix(s.LogFile, "/dev/") {
		a.logFile = &lumberjack.Logger{Filename: s.LogFile, MaxSize: logMegabytes, MaxBackups: logBackups}
		return f.Close()
	}
	a.logFile = f // a device or a pipe is not rotated
	return nil
}

func (a *app) closeLog() {
	if a.logFile != nil {
		_ = a.logFile.Close() // there is nowhere left to say so
	}
}

// complain reports the error that ends the program, whatever the log level.
func (a *app) complain(cmd *cobra.Command, err error) {
	s := a.settings
	if s == nil { // the settings are at fault, but the flags may still say where to log
		s = config.Default()
		_ = applyFlags(cmd.Flags(), s)
		_ = a.openLogFile(s)
	}
	s.LogLevel = zerolog.ErrorLevel
	var sinks []io.Writer
	if s.LogFormat == "json" {
		sinks = append(sinks, os.Stderr)
	} else {
		fmt.Fprintln(os.Stderr, "nerdle:", view.Plain(strings.Join(strings.Fields(err.Error()), " ")))
	}
	if a.logFile != nil {
		sinks = append(sinks, formatted(s, a.logFile, time.RFC3339))
	}
	log := newLogger(s, sinks...)
	log.Error().Msg(err.Error())
}

// progress returns a display of long work, which the caller closes.
func (a *app) progress(what string) *view.Progress {
	return view.NewProgress(what, a.log, a.settings.LogFormat != "json")
}

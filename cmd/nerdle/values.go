package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"time"

	"github.com/nerdle-player/nerdle/dict"
)

// parseDay reads a date, or the words today and yesterday.
func parseDay(text string) (dict.Day, error) {
	switch today := dict.DayOf(time.Now()); strings.ToLower(strings.TrimSpace(text)) {
	case "today":
		return today, nil
	case "yesterday":
		return today - 1, nil
	}
	return dict.ParseDay(text)
}

// parseDays reads DATE or DATE..DATE.
func parseDays(text string) (first, last dict.Day, err error) {
	from, to, isRange := strings.Cut(text, "..")
	if first, err = parseDay(from); err != nil || !isRange {
		return first, first, err
	}
	if last, err = parseDay(to); err == nil && last < first {
		err = fmt.Errorf("the range runs backwards; write %s..%s", last, first)
	}
	return first, last, err
}

// checkOutput finds out, before any work is done, whether a file can be
// written. It leaves the file as it was.
func checkOutput(path string) error {
	_, statErr := os.Lstat(path)
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o644)
	if err != nil {
		return outputError(err)
	}
	if err = f.Close(); errors.Is(statErr, fs.ErrNotExist) {
		return os.Remove(path)
	}
	return err
}

// writeOutput replaces a file with what write makes, once all of it is made.
func writeOutput(path string, write func(io.Writer) error) error {
	var b bytes.Buffer
	if err := write(&b); err != nil {
		return err
	}
	return outputError(os.WriteFile(path, b.Bytes(), 0o644))
}

func outputError(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w; name a file in a folder that exists and can be written", err)
}

// Package history keeps the log of games, and sums it up.
//
// The log is a text file with one [player.Result] on each line, as JSON. A
// missing file is an empty log. A line that cannot be read is reported and
// passed over; it is never changed, and it costs no other record.
package history

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"github.com/nerdle-player/nerdle/internal/textfile"
	"github.com/nerdle-player/nerdle/player"
)

// A Log is the history of one data folder.
type Log struct {
	Dir string
	// Warn is told of each line that cannot be read.
	Warn func(error)
}

// Path returns the path of the file.
func (l Log) Path() string { return filepath.Join(l.Dir, "history.jsonl") }

// Append adds a record, and returns once it is on the disk.
func (l Log) Append(r player.Result) error {
	if err := l.append(r); err != nil {
		return fmt.Errorf("the game was not recorded: %w; free some space, or choose a folder that can be written with --data-dir", err)
	}
	return nil
}

func (l Log) append(r player.Result) (err error) {
	line, err := json.Marshal(r)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(l.Dir, 0o700); err != nil {
		return err
	}
	lock := flock.New(filepath.Join(l.Dir, "history.lock"))
	if err := lock.Lock(); err != nil {
		return err
	}
	defer lock.Close()
	f, err := os.OpenFile(l.Path(), os.O_RDWR|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, f.Close()) }()
	if line, err = continuation(f, append(line, '\n')); err != nil {
		return err
	}
	if _, err := f.Write(line); err != nil {
		return err
	}
	if dir, err := os.Open(l.Dir); err == nil { // for a new file's name; not every system can
		_ = errors.Join(dir.Sync(), dir.Close())
	}
	return f.Sync()
}

// continuation returns what to append to f so that line stands alone: after a
// line break if the last line is torn, and in the encoding of the rest.
func continuation(f *os.File, line []byte) ([]byte, error) {
	info, err := f.Stat()
	if err != nil || info.Size() == 0 {
		return line, err
	}
	head := make([]byte, min(info.Size(), textfile.HeadSize))
	tail := make([]byte, len(head))
	if _, err := f.ReadAt(head, 0); err != nil {
		return nil, err
	}
	if _, err := f.ReadAt(tail, info.Size()-int64(len(tail))); err != nil {
		return nil, err
	}
	newline := []byte{'\n'}
	var padding []byte
	if enc, _ := textfile.Encoding(head); enc != nil {
		newline, _ = enc.NewEncoder().Bytes(newline) // UTF-16 can hold any text
		line, _ = enc.NewEncoder().Bytes(line)
		padding = make([]byte, info.Size()%2)
	}
	if len(padding) == 0 && bytes.HasSuffix(tail, newline) {
		return line, nil
	}
	return bytes.Join([][]byte{padding, newline, line}, nil), nil
}

// Package history keeps the log of games, and sums it up.
//
// The log is a text file with one [player.Result] on each line, as JSON. A
// missing file is an empty log. A line that cannot be read is reported and
// passed over; it is never changed, and it costs no other record.
package history

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/internal/textfile"
	"github.com/nerdle-player/nerdle/player"
)

// A Log is the history of one data folder.
type Log struct {
	Dir string
	// Warn is told of each line that cannot be read.
	Warn func(error)
}

const maxLine = 1 << 20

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

// All returns every record, in the order of the file.
func (l Log) All() ([]player.Result, error) {
	var records []player.Result
	err := l.scan(func(line []byte) error {
		r, err := parse(line)
		if err == nil {
			records = append(records, r)
		}
		return err
	})
	return records, err
}

// Find returns the record of a puzzle that was won or lost, if there is one.
func (l Log) Find(site, game string, day dict.Day) (found player.Result, ok bool, err error) {
	// Only lines that may be about that day are decoded in full.
	dated, usual := []byte(`"`+day.String()+`"`), []byte(`"date":"`)
	err = l.scan(func(line []byte) error {
		_, date, _ := bytes.Cut(line, usual)
		const isoLength = len("2026-12-25")
		if len(date) > isoLength && date[isoLength] == '"' && date[4] == '-' && !bytes.Contains(line, dated) && json.Valid(line) {
			return nil
		}
		r, err := parse(line)
		if err == nil && !ok && r.Finished() && r.Site == site && r.Game == game && r.Date == day {
			found, ok = r, true
		}
		return err
	})
	return found, ok, err
}

// scan calls each for every line that is not blank, and reports its errors.
func (l Log) scan(each func(line []byte) error) error {
	info, err := os.Stat(l.Path())
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err == nil && !info.Mode().IsRegular() {
		err = fmt.Errorf("%s is not a file", l.Path())
	}
	if err == nil {
		err = l.scanFile(each)
	}
	if err != nil {
		return fmt.Errorf("reading the history: %w; check the data folder", err)
	}
	return nil
}

func (l Log) scanFile(each func(line []byte) error) error {
	f, err := os.Open(l.Path())
	if err != nil {
		return err
	}
	defer f.Close()
	lines := bufio.NewReaderSize(textfile.NewReader(f), maxLine)
	for number := 1; err == nil; number++ {
		var line []byte
		var bad error
		for line, err = lines.ReadSlice('\n'); errors.Is(err, bufio.ErrBufferFull); line, err = lines.ReadSlice('\n') {
			bad = errors.New("it is longer than the limit of 1 MiB")
		}
		// Files that were joined can have a byte-order mark on any line.
		if line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\uFEFF"))); bad == nil && len(line) > 0 {
			bad = each(line)
		}
		if bad != nil && l.Warn != nil {
			l.Warn(fmt.Errorf("%s: line %d is skipped: %w; mend or delete that line", l.Path(), number, bad))
		}
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

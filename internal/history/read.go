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
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/internal/textfile"
	"github.com/nerdle-player/nerdle/player"
)

const (
	maxLine   = 1 << 20
	batchSize = 512 // lines that one core decodes at a time
)

// All returns every record, in the order of the file.
func (l Log) All() ([]player.Result, error) {
	return l.read(func([]byte) bool { return false })
}

// Find returns the record of a puzzle that was won or lost, if there is one.
func (l Log) Find(site, game string, day dict.Day) (found player.Result, ok bool, err error) {
	// A line that plainly has another date is only checked for damage.
	const isoLength = len("2026-12-25")
	wanted := day.String()
	records, err := l.read(func(line []byte) bool {
		_, date, _ := bytes.Cut(line, []byte(`"date":"`))
		return len(date) > isoLength && date[isoLength] == '"' && date[4] == '-' && !bytes.Contains(line, []byte(wanted)) && json.Valid(line)
	})
	for _, r := range records {
		if r.Finished() && r.Site == site && r.Game == game && r.Date == day {
			return r, true, err
		}
	}
	return found, false, err
}

// A batch is a run of lines, and what they hold.
type batch struct {
	first   int      // line number
	lines   [][]byte // nil for one that is too long
	records []player.Result
	errs    []error
}

func (b *batch) decode(skip func(line []byte) bool) {
	for i, line := range b.lines {
		// Files that were joined can have a byte-order mark on any line.
		text := bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\uFEFF")))
		if line != nil && (len(text) == 0 || skip(text)) {
			continue
		}
		r, err := parse(text)
		if line == nil {
			err = errors.New("it is longer than the limit of 1 MiB")
		}
		if err != nil {
			b.errs = append(b.errs, fmt.Errorf("line %d is skipped: %w; mend or delete that line", b.first+i, err))
		} else {
			b.records = append(slices.Grow(b.records, len(b.lines)-i), r)
		}
	}
	b.lines = nil
}

// read returns the records of the lines that are not skipped.
func (l Log) read(skip func(line []byte) bool) ([]player.Result, error) {
	var batches []*batch
	var decoders errgroup.Group
	decoders.SetLimit(runtime.GOMAXPROCS(0))
	err := l.scan(func(b *batch) {
		batches = append(batches, b)
		decoders.Go(func() error {
			b.decode(skip)
			return nil
		})
	})
	if err = errors.Join(err, decoders.Wait()); err != nil {
		return nil, fmt.Errorf("reading the history: %w; check the data folder", err)
	}
	records := make([][]player.Result, len(batches))
	for i, b := range batches {
		records[i] = b.records
		for _, err := range b.errs {
			if l.Warn != nil {
				l.Warn(fmt.Errorf("%s: %w", l.Path(), err))
			}
		}
	}
	return slices.Concat(records...), nil
}

// scan hands over the lines of the file, in order.
func (l Log) scan(each func(*batch)) error {
	switch info, err := os.Stat(l.Path()); {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err == nil && !info.Mode().IsRegular():
		return fmt.Errorf("%s is not a file", l.Path())
	}
	f, err := os.Open(l.Path())
	if err != nil {
		return err
	}
	defer f.Close()
	text := bufio.NewReaderSize(textfile.NewReader(f), maxLine)
	for b := (&batch{first: 1}); err == nil; {
		var line []byte
		line, err = text.ReadSlice('\n')
		for line = append([]byte{}, line...); errors.Is(err, bufio.ErrBufferFull); line = nil {
			_, err = text.ReadSlice('\n')
		}
		if b.lines = append(b.lines, line); len(b.lines) == batchSize || err != nil {
			next := &batch{first: b.first + len(b.lines)}
			each(b)
			b = next
		}
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

package daily

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
	"github.com/rs/zerolog"
)

// lock waits until no other run is playing in the data folder. It fails if the
// folder cannot be written. unlock may be called whatever the error.
func lock(ctx context.Context, dir string, log zerolog.Logger) (unlock func(), err error) {
	file := flock.New(filepath.Join(dir, "play.lock"))
	unlock = func() { _ = file.Close() } // the lock also ends with the process
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return unlock, err
	}
	locked, err := file.TryLock()
	if err == nil && !locked {
		log.Info().Msg("waiting for another run to finish its game")
		_, err = file.TryLockContext(ctx, 50*time.Millisecond)
	}
	if err != nil {
		return unlock, err
	}
	return unlock, CheckWritable(dir)
}

// CheckWritable returns an error unless a file can be written in dir, which it
// makes if need be.
func CheckWritable(dir string) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	f, err := os.CreateTemp(dir, "probe-")
	if err != nil {
		return err
	}
	_, err = f.Write(make([]byte, 64<<10))
	return errors.Join(err, f.Close(), os.Remove(f.Name()))
}

package browser

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/gofrs/flock"
)

// A workdir is the private temporary folder of one game. Its lock is held for
// as long as the game's process lives, which is how a later run tells a folder
// in use from one that a killed run left behind.
type workdir struct {
	path string
	lock *flock.Flock
}

const (
	workdirPrefix = "nerdle-run-"
	workdirLock   = "in-use.lock"
	// Chromium puts a socket below its TMPDIR, and a socket's path is short.
	maxTempRoot = 36
)

func tempRoot() string {
	root, err := filepath.Abs(os.TempDir())
	if runtime.GOOS != "windows" && (err != nil || len(root) > maxTempRoot) {
		return "/tmp"
	}
	return root
}

func newWorkdir() (*workdir, error) {
	root := tempRoot()
	sweep(root)
	path, err := os.MkdirTemp(root, workdirPrefix)
	if err != nil {
		return nil, fmt.Errorf("making a temporary folder: %w; set TMPDIR to a folder that can be written", err)
	}
	w := &workdir{path, flock.New(filepath.Join(path, workdirLock))}
	if err = w.lock.Lock(); err == nil {
		err = os.Mkdir(w.cache(), 0o700)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("preparing a temporary folder: %w", err), w.remove())
	}
	return w, nil
}

// cache is the browser's disk cache. It is made once the lock is held, and it
// is on the browser's command line, so it also marks what belongs to this game.
func (w *workdir) cache() string { return filepath.Join(w.path, "cache") }

func (w *workdir) marker() string { return "--disk-cache-dir=" + w.cache() }

// remove deletes the folder. A helper process that is just ending may still
// add a file, so it tries a few times.
func (w *workdir) remove() error {
	err := w.lock.Close()
	for tries := 100; err == nil; tries-- {
		if err := os.RemoveAll(w.path); err == nil || tries == 0 {
			return err
		}
		time.Sleep(pollInterval)
	}
	return err
}

// sweep ends the browsers and removes the folders that killed runs left. What
// it cannot remove is another user's, or is tried again next time.
func sweep(root string) {
	paths, _ := filepath.Glob(filepath.Join(root, workdirPrefix+"[0-9]*"))
	for _, path := range paths {
		w := &workdir{path, flock.New(filepath.Join(path, workdirLock))}
		info, err := os.Lstat(path)
		if err != nil || !info.IsDir() || !isMine(info) {
			continue
		}
		if _, err := os.Stat(w.cache()); err != nil && time.Since(info.ModTime()) < time.Minute {
			continue // its owner may be about to take the lock
		}
		if free, _ := w.lock.TryLock(); free {
			killStrays(w.marker())
			_ = w.remove()
		}
	}
}

// lockProfile makes this process the only user of a lasting profile.
func lockProfile(ctx context.Context, dir string) (*flock.Flock, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("making the browser profile: %w; choose a data folder that can be written", err)
	}
	lock := flock.New(filepath.Join(dir, workdirLock))
	if _, err := lock.TryLockContext(ctx, 10*pollInterval); err != nil {
		return nil, fmt.Errorf("locking the browser profile %s: %w; if another run is using it, let that one finish", dir, err)
	}
	return lock, nil
}

// unlockChromium removes Chromium's own lock from a profile that no browser is
// using. One left under another host name, as in a container, blocks the start.
func unlockChromium(profile string) {
	for _, name := range []string{"SingletonLock", "SingletonCookie", "SingletonSocket"} {
		_ = os.Remove(filepath.Join(profile, name)) // usually there is none
	}
}

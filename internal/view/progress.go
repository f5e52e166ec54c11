package view

import (
	"os"
	"sync"
	"time"

	"github.com/rs/zerolog"
	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// A Progress shows how far long work has got, and the time left: as a bar on a
// terminal, and otherwise as a log line now and then. Short work shows nothing.
type Progress struct {
	what string
	log  zerolog.Logger
	tty  bool

	mu          sync.Mutex
	bar         *progressbar.ProgressBar
	start, next time.Time
	first       int // how much was done at the start
	total       int
}

// NewProgress returns a Progress on standard error. With bar false it only logs.
func NewProgress(what string, log zerolog.Logger, bar bool) *Progress {
	return &Progress{what: what, log: log, tty: bar && term.IsTerminal(int(os.Stderr.Fd())) && log.GetLevel() <= zerolog.InfoLevel}
}

// Set reports the work done. A new total starts a new stage.
func (p *Progress) Set(done, total int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	now := time.Now()
	if total != p.total {
		p.clear()
		p.start, p.next, p.first, p.total = now, now.Add(2*time.Second), done, total
	}
	if now.Before(p.next) || done <= p.first {
		return
	}
	left := time.Duration(float64(now.Sub(p.start)) * float64(total-done) / float64(done-p.first)).Round(time.Second)
	if !p.tty {
		p.next = now.Add(15 * time.Second)
		p.log.Info().Int("done", done).Int("of", total).Stringer("time_left", left).Msg(p.what)
		return
	}
	if p.bar == nil {
		p.bar = progressbar.NewOptions(total, progressbar.OptionSetWriter(os.Stderr), progressbar.OptionShowCount(),
			progressbar.OptionSetPredictTime(false), progressbar.OptionSetElapsedTime(false), progressbar.OptionSetWidth(24), progressbar.OptionClearOnFinish())
	}
	p.next = now.Add(200 * time.Millisecond)
	p.bar.Describe(p.what + ", " + left.String() + " left")
	_ = p.bar.Set(done) // the work matters, and the bar does not
}

// Close removes the bar.
func (p *Progress) Close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.clear()
}

func (p *Progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
		p.bar = nil
	}
}

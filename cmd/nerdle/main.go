// Nerdle plays the Nerdle equation puzzles in a real browser, and helps to
// study them. Run "nerdle --help" to see its commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"regexp"
	"syscall"
)

func main() { os.Exit(run(os.Args[1:])) }

// The exit statuses. Signal n gives 128 + n.
const (
	exitFailed = 1
	exitUsage  = 2
	exitLost   = 3
)

// An exitError ends the program with a status other than exitFailed, or, with
// no err, without a word because all has been said.
type exitError struct {
	status int
	err    error
}

func (e exitError) Error() string { return fmt.Sprint(e.err) }

// usage marks an error as the fault of the command line or the settings.
func usage(err error) error {
	if err == nil {
		return nil
	}
	return exitError{exitUsage, err}
}

func usagef(format string, args ...any) error { return usage(fmt.Errorf(format, args...)) }

// signedRow matches a row that starts with a minus sign, which is no flag.
var signedRow = regexp.MustCompile(`^-+([^-a-zA-Z].*)?=`)

func run(args []string) int {
	ctx, stop := untilSignal()
	defer stop()
	for i, arg := range args {
		if signedRow.MatchString(arg) {
			args[i] = " " + arg
		}
	}
	a := new(app)
	defer a.closeLog()
	root := a.rootCommand()
	root.SetArgs(args)
	cmd, err := root.ExecuteContextC(ctx)
	if stopped, ok := errors.AsType[signalError](context.Cause(ctx)); ok {
		return 128 + int(stopped.signal)
	}
	if err == nil {
		return 0
	}
	exit, ok := errors.AsType[exitError](err)
	switch {
	case ok:
	case a.started:
		exit = exitError{exitFailed, err}
	default: // cobra did not accept the command line
		exit = exitError{exitUsage, fmt.Errorf("%w; see \"%s --help\"", err, cmd.CommandPath())}
	}
	if exit.err != nil {
		a.complain(cmd, exit.err)
	}
	return exit.status
}

type signalError struct{ signal syscall.Signal }

func (e signalError) Error() string { return "stopped by a signal (" + e.signal.String() + ")" }

// untilSignal returns a context that a signal to stop ends. Later ones are
// absorbed, since closing the browser takes only a moment and saves the game.
func untilSignal() (context.Context, func()) {
	ctx, cancel := context.WithCancelCause(context.Background())
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGINT, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // as under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		select {
		case s := <-signals:
			cancel(signalError{s.(syscall.Signal)})
		case <-ctx.Done():
		}
	}()
	return ctx, func() { cancel(nil) }
}

// surviveClosedPipes makes a write to a closed pipe fail rather than end the
// program, which would leave a game half played.
func surviveClosedPipes() { signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) }

package main

import (
	"encoding/json"
	"fmt"
	"io"
	"runtime/debug"
	"strings"

	"github.com/rs/zerolog"
	"github.com/spf13/cobra"

	"github.com/nerdle-player/nerdle/config"
)

// An app is what the commands share.
type app struct {
	configFile string
	settings   *config.Settings
	log        zerolog.Logger
	logFile    io.WriteCloser
	started    bool // the command line was accepted
}

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "nerdle",
		Short: "Play Nerdle in a real browser, in the fewest guesses",
		Example: `  nerdle play --practice   try it, with no network
  nerdle play              win today's classic puzzle
  nerdle hint              get help with a game of your own`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	flags := root.PersistentFlags()
	flags.StringVar(&a.configFile, "config", "", "read the settings from this YAML `file`")
	settingFlags(root, flags, "data-dir", "log-level", "log-format", "log-file")
	root.AddCommand(
		a.playCommand(), a.practiceCommand(), a.hintCommand(), a.dictCommand(), a.benchCommand(), a.openersCommand(),
		a.historyCommand(), a.statsCommand(), a.reportCommand(), a.daemonCommand(), a.scheduleCommand(),
		a.doctorCommand(), a.configCommand(),
	)
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Example = "  nerdle help play"
		case "completion":
			group(cmd).Example = "  source <(nerdle completion bash)"
			for _, shell := range cmd.Commands() {
				shell.Example = fmt.Sprintf("  nerdle completion %s > nerdle.%[1]s", shell.Name())
			}
		}
	}
	return root
}

// group makes a command that only holds others refuse an unknown one.
func group(cmd *cobra.Command) *cobra.Command {
	cmd.Args = cobra.NoArgs
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		var names []string
		for _, sub := range cmd.Commands() {
			names = append(names, sub.Name())
		}
		return fmt.Errorf("%s needs one of these after it: %s", cmd.CommandPath(), strings.Join(names, ", "))
	}
	return cmd
}

type runFunc = func(cmd *cobra.Command, args []string) error

// configured runs do with the settings read and the log open.
func (a *app) configured(do runFunc) runFunc {
	return func(cmd *cobra.Command, args []string) error {
		if err := a.configure(cmd); err != nil {
			return err
		}
		return do(cmd, args)
	}
}

func (a *app) configure(cmd *cobra.Command) error {
	a.started = true
	settings, err := config.Load(a.configFile)
	if err == nil {
		err = applyFlags(cmd.Flags(), settings)
	}
	if err != nil {
		return usage(err)
	}
	a.settings = settings
	a.openLog(settings)
	return nil
}

// dataDir returns the data folder, which a user with no home has to name.
func (a *app) dataDir() (string, error) {
	if a.settings.DataDir == "" {
		return "", usagef("there is no home folder to keep the data in; name a folder with --data-dir")
	}
	return a.settings.DataDir, nil
}

// printJSON prints each value on a line of its own.
func printJSON[T any](w io.Writer, values ...T) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	for _, value := range values {
		if err := encoder.Encode(value); err != nil {
			return err
		}
	}
	return nil
}

const release = "1.0.0"

// version returns the release, and the commit that Go stamped on the build.
func version() string {
	commit, state := "unknown", ""
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, s := range info.Settings {
			switch {
			case s.Key == "vcs.revision":
				commit = fmt.Sprintf("%.12s", s.Value)
			case s.Key == "vcs.modified" && s.Value == "true":
				state = ", modified"
			}
		}
	}
	return fmt.Sprintf("%s (commit %s%s)", release, commit, state)
}

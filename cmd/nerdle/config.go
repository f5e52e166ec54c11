package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/nerdle-player/nerdle/config"
)

func (a *app) configCommand() *cobra.Command {
	cmd := group(&cobra.Command{
		Use:     "config",
		Short:   "Write or print the settings",
		Example: "  nerdle config init\n  nerdle config show",
	})
	show := &cobra.Command{
		Use:     "show",
		Short:   "Print the settings in force, as YAML",
		Long:    "Print the settings in force, as YAML that loads again. Secrets are masked, as comments.",
		Example: "  nerdle config show\n  nerdle config show --strategy pool > other.yaml",
		Args:    cobra.NoArgs,
		RunE: a.configured(func(cmd *cobra.Command, _ []string) error {
			_, err := fmt.Fprint(cmd.OutOrStdout(), a.settings.YAML())
			return err
		}),
	}
	settingFlags(show, show.Flags(), slices.Concat(siteFlags, solverFlags, []string{"headed"})...)
	cmd.AddCommand(show, &cobra.Command{
		Use:     "init",
		Short:   "Write a settings file that explains every setting",
		Long:    "Write a settings file that explains every setting, and print its path. It never replaces one.",
		Example: "  nerdle config init\n  nerdle config init --config nerdle.yaml",
		Args:    cobra.NoArgs,
		RunE:    a.configInit,
	})
	return cmd
}

func (a *app) configInit(cmd *cobra.Command, _ []string) error {
	a.started = true
	path, _, err := config.Locate(a.configFile)
	if err != nil {
		return usage(err)
	}
	if path == "" {
		return usagef("there is no home folder to keep the settings in; name a file with --config")
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return outputError(err)
	}
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600) // it may come to hold secrets
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists already; edit it, or name another file with --config", path)
	}
	if err != nil {
		return outputError(err)
	}
	_, err = f.WriteString(config.Template())
	if err = errors.Join(err, f.Close()); err != nil {
		return outputError(errors.Join(err, os.Remove(path)))
	}
	_, err = fmt.Fprintln(cmd.OutOrStdout(), path)
	return err
}

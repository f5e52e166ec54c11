package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/internal/schedule"
	"github.com/nerdle-player/nerdle/player/browser"
)

func (a *app) scheduleCommand() *cobra.Command {
	var dir string
	cmd := &cobra.Command{
		Use:   "schedule systemd|cron|launchd [GAME...|all]",
		Short: "Have the system's scheduler play every day",
		Long: `Print the definitions that run "nerdle play --unattended" at schedule.at each
day. With --dir, write them there and print the command that turns them on.
Flags given here go into the definition. NERDLE_* variables do not.`,
		Example: `  nerdle schedule cron --practice
  nerdle schedule systemd all --dir ~/.config/systemd/user
  nerdle schedule launchd --dir ~/Library/LaunchAgents`,
		ValidArgsFunction: func(cmd *cobra.Command, args []string, word string) ([]cobra.Completion, cobra.ShellCompDirective) {
			if len(args) == 0 {
				return schedule.Schedulers(), cobra.ShellCompDirectiveNoFileComp
			}
			return completeGames(cmd, args, word)
		},
		RunE: a.configured(func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return usagef("name a scheduler: systemd, cron or launchd")
			}
			command, err := a.scheduledCommand(cmd, args[1:])
			if err != nil {
				return err
			}
			s := a.settings.Schedule
			definition, err := schedule.For(args[0], schedule.Plan{
				Command: command, At: s.At, Zone: s.Zone, Jitter: s.Jitter, Moment: a.timetable().On(dict.DayOf(time.Now())), Local: time.Local,
			})
			if err != nil {
				return usage(err)
			}
			if dir != "" {
				return a.writeDefinition(cmd, definition, dir)
			}
			for _, file := range definition.Files {
				if len(definition.Files) > 1 {
					file.Text = "# " + file.Name + "\n" + file.Text + "\n"
				}
				if _, err := fmt.Fprint(cmd.OutOrStdout(), file.Text); err != nil {
					return err
				}
			}
			return nil
		}),
	}
	settingFlags(cmd, cmd.Flags(), slices.Concat(siteFlags, solverFlags)...)
	cmd.Flags().StringVarP(&dir, "dir", "o", "", "write the files to this `folder`")
	return cmd
}

// scheduledCommand returns the command line of the daily run. A scheduler has
// another environment and working directory, so every path in it is absolute.
func (a *app) scheduledCommand(cmd *cobra.Command, names []string) ([]string, error) {
	s := a.settings
	games, err := a.games(names)
	if err != nil {
		return nil, err
	}
	b, done, err := a.browser(cmd, games, practiceFlags{}) // to refuse now what play would refuse then
	if err != nil {
		return nil, err
	}
	done()
	program, err := os.Executable()
	if err != nil {
		return nil, fmt.Errorf("finding this program's path: %w", err)
	}

	values := map[string]string{}
	eachOverride(cmd.Flags(), func(f *pflag.Flag) { values[f.Name] = f.Value.String() })
	values["config"], values["data-dir"], values["log-file"], values["url"] = s.File, b.DataDir, s.LogFile, s.URL
	if s.LogFile == "" {
		values["log-file"] = filepath.Join(b.DataDir, "nerdle.log")
	}
	if s.Practice {
		values["practice"] = "true"
	}
	if path, err := browser.Find(s.Browser, false); err != nil {
		a.log.Warn().Msg(err.Error())
	} else if s.Browser != "" {
		values["browser"] = path
	}
	command := slices.Concat([]string{program, "play"}, names, []string{"--unattended"})
	for _, name := range slices.Sorted(maps.Keys(values)) {
		switch value := values[name]; {
		case value == "":
		case !overrides[name].isBool:
			command = append(command, "--"+name, value)
		case value == "true":
			command = append(command, "--"+name)
		default:
			command = append(command, "--"+name+"=false")
		}
	}
	for _, variable := range s.Variables {
		if _, carried := values[strings.ReplaceAll(strings.ToLower(strings.TrimPrefix(variable, "NERDLE_")), "_", "-")]; !carried && !strings.HasPrefix(variable, "NERDLE_SCHEDULE_") {
			a.log.Warn().Str("variable", variable).Msg("the scheduled run will not have this variable; put its setting in the settings file")
		}
	}
	return command, nil
}

func (a *app) writeDefinition(cmd *cobra.Command, definition schedule.Definition, dir string) error {
	dir, err := filepath.Abs(dir)
	if err == nil {
		err = os.MkdirAll(dir, 0o755)
	}
	for _, file := range definition.Files {
		if path := filepath.Join(dir, file.Name); err == nil {
			if err = os.WriteFile(path, []byte(file.Text), 0o644); err == nil {
				a.log.Info().Str("file", path).Msg("wrote a definition")
			}
		}
	}
	if err != nil {
		return fmt.Errorf("%w; name a folder that can be written", err)
	}
	a.log.Info().Msg("turn it on with this command")
	_, err = fmt.Fprintln(cmd.OutOrStdout(), definition.Enable(dir))
	return err
}

package browser

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

// Find returns the absolute path of a browser: the named one, or else the
// first that is installed. Without a window it prefers the headless shell,
// which starts faster.
func Find(named string, headed bool) (string, error) {
	if named != "" {
		path, err := exec.LookPath(named)
		if err != nil {
			return "", fmt.Errorf("the browser %q cannot be run (%w); name the program of Chrome, Chromium or Edge, or leave the browser setting out", named, errors.Unwrap(err))
		}
		return filepath.Abs(path)
	}
	places := places(runtime.GOOS, headed)
	for _, place := range places {
		if path, err := exec.LookPath(place); err == nil {
			return filepath.Abs(path)
		}
	}
	return "", fmt.Errorf("no browser found; looked for %s; install one (%s), or name yours with --browser",
		strings.Join(places, ", "), installHint(runtime.GOOS))
}

// places returns the names and paths to try, in order.
func places(goos string, headed bool) []string {
	var names []string
	if !headed {
		names = []string{"chromium-headless-shell", "chrome-headless-shell", "headless_shell", "headless-shell"}
	}
	switch goos {
	case "darwin":
		home, _ := os.UserHomeDir() // without one, the same folder is tried twice
		for _, app := range []string{"Google Chrome", "Chromium", "Microsoft Edge"} {
			program := "/Applications/" + app + ".app/Contents/MacOS/" + app
			names = append(names, program, home+program)
		}
		return append(names, "chromium")
	case "windows":
		for _, program := range []string{`Google\Chrome\Application\chrome.exe`, `Chromium\Application\chrome.exe`, `Microsoft\Edge\Application\msedge.exe`} {
			for _, root := range []string{"ProgramFiles", "ProgramFiles(x86)", "LocalAppData"} {
				if dir := os.Getenv(root); dir != "" {
					names = append(names, dir+`\`+program)
				}
			}
		}
		return append(names, "chrome.exe", "msedge.exe")
	}
	names = append(names, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge", "microsoft-edge-stable")
	if os.Getenv("PATH") == "" { // as under some schedulers
		for i, name := range names {
			names[i] = "/usr/bin/" + name
			names = append(names, "/usr/local/bin/"+name)
		}
	}
	return append(names, "/opt/google/chrome/chrome", "/opt/microsoft/msedge/msedge", "/snap/bin/chromium")
}

func installHint(goos string) string {
	switch goos {
	case "darwin":
		return "brew install --cask google-chrome"
	case "windows":
		return "winget install Google.Chrome"
	}
	return "sudo apt-get install chromium, or sudo dnf install chromium"
}

// CheckDisplay returns an error if there is no display to open a window on.
func CheckDisplay() error {
	if runtime.GOOS == "darwin" || runtime.GOOS == "windows" || os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != "" {
		return nil
	}
	return errors.New("there is no display to open a window on; set DISPLAY, or use --record game.gif in place of --headed")
}

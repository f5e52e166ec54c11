package config_test

import (
	"fmt"

	"github.com/nerdle-player/nerdle/config"
)

func Example() {
	settings := config.Default()
	fmt.Println(settings.Set("timeout", "30"), settings.Timeout)
	fmt.Println(settings.Set("stratgy", "pool"))
	// Output:
	// <nil> 30s
	// unknown setting "stratgy"; did you mean "strategy"?
}

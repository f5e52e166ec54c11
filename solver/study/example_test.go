package study_test

import (
	"context"
	"fmt"
	"log"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/solver"
	"github.com/nerdle-player/nerdle/solver/study"
)

func Example() {
	game, err := dict.Lookup("mini")
	if err != nil {
		log.Fatal(err)
	}
	s, err := solver.New(game, solver.Options{})
	if err != nil {
		log.Fatal(err)
	}
	report, err := study.Bench(context.Background(), s, study.BenchOptions{})
	fmt.Println(report.Opener, report.Games, report.Total, err)
	// Output: 4*7=28 206 525 <nil>
}

package solver_test

import (
	"fmt"
	"log"

	"github.com/nerdle-player/nerdle/dict"
	"github.com/nerdle-player/nerdle/solver"
)

func Example() {
	s, err := solver.New(dict.Classic(), solver.Options{Exact: true})
	if err != nil {
		log.Fatal(err)
	}
	answer := dict.MustParse("9/6*8=12")
	for position := (solver.Position{}); !position.Won(); {
		move, err := s.Next(position)
		if err != nil {
			log.Fatal(err)
		}
		grade := solver.Score(move.Guess, answer)
		fmt.Println(move.Guess, grade, len(move.Candidates[0]))
		position = position.After(move.Guess, []solver.Grade{grade})
	}
	// Output:
	// 54-36=18 BBBBPGGP 17723
	// 8+8/1=16 PBBPBGGP 32
	// 9/6*8=12 GGGGGGGG 1
}

package dict_test

import (
	"fmt"

	"github.com/nerdle-player/nerdle/dict"
)

func Example() {
	game := dict.Classic()
	fmt.Println(len(game.Answers()))
	fmt.Println(game.Check(dict.MustParse("0+12/4=3")))
	fmt.Println(game.Wins(dict.MustParse("20+10=30"), dict.MustParse("10+20=30")))
	// Output:
	// 17723
	// 0+12/4=3 is not a classic answer: the left side has a lone zero
	// true
}

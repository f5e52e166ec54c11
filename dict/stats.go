package dict

// Stats describes a game's answer list.
type Stats struct {
	Game    string        `json:"game"`
	Answers int           `json:"answers"`
	Classes int           `json:"classes"`
	Symbols []SymbolStats `json:"symbols"`
	// Operators counts the answers by how many of + - * / they have.
	Operators map[int]int `json:"operators"`
	// ResultDigits counts the answers by the length of their right side.
	ResultDigits map[int]int `json:"result_digits"`
}

// SymbolStats says how often one symbol occurs in an answer list.
type SymbolStats struct {
	Symbol    string `json:"symbol"`
	Answers   int    `json:"answers"` // that contain it
	Tiles     int    `json:"tiles"`   // that hold it
	Positions []int  `json:"positions"`
}

// Stats counts the answers of g in several ways.
func (g Game) Stats() Stats {
	answers := g.Answers()
	stats := Stats{Game: g.Name, Answers: len(answers), Operators: map[int]int{}, ResultDigits: map[int]int{}}
	var symbols [SymbolLimit]SymbolStats
	for s := range symbols {
		symbols[s] = SymbolStats{Symbol: Symbol(s).String(), Positions: make([]int, g.Tiles)}
	}
	classes := map[Class]struct{}{}
	for _, e := range answers {
		classes[e.Class()] = struct{}{}
		var counts [SymbolLimit]int
		for i := range g.Tiles {
			s := e.At(i)
			if counts[s]++; counts[s] == 1 {
				symbols[s].Answers++
			}
			symbols[s].Tiles++
			symbols[s].Positions[i]++
			if s == equals {
				stats.ResultDigits[g.Tiles-1-i]++
			}
		}
		stats.Operators[counts[plus]+counts[minus]+counts[times]+counts[over]]++
	}
	stats.Classes = len(classes)
	for _, r := range "0123456789+-*/=()²³" {
		if s := symbols[symbolOf(r)]; s.Answers > 0 {
			stats.Symbols = append(stats.Symbols, s)
		}
	}
	return stats
}

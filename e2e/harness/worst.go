package harness

import (
	"fmt"
	"slices"
	"strings"

	"daybook/internal/puzzle"
)

// An Order is a request to one of the routes that compute.
type Order struct{ Name, Path, Body string }

// These are the slowest to solve that a search for slow puzzles found.
const (
	stubbornGrid = `
1010100.......
1001101.......
0101010.......
01.0011.......
1010.01.......
0101010.......
1100101.......
.......1010110
.......0.11001
.......1100110
.......0101001
..1....1010100
.......0110010
.......10.1011`
	stubbornCode = "27345:1,1 75168:0,2 50162:0,2 38740:0,3 35149:0,3 91380:2,1 "
)

// WorstOrders gives the costliest legal request that is known for each route.
func WorstOrders() []Order {
	all := []Order{
		{"solve-binary", "/api/solve/binary", fmt.Sprintf(`{"text":%q}`, stubbornGrid)},
		// Repeated to the most rows that a lock may have.
		{"solve-code", "/api/solve/code", fmt.Sprintf(`{"text":%q}`, strings.Repeat(stubbornCode, 5))},
		{"qr", "/api/qr", fmt.Sprintf(`{"link":%q}`, strings.Repeat("a", 1000))},
	}
	for _, game := range puzzle.Games {
		body := fmt.Sprintf(`{"grade":"hard","count":30,%q:%d}`, game.Measure.Name, slices.Max(game.Measure.Values))
		all = append(all, Order{"generate-" + game.ID, "/api/generate/" + game.ID, body})
	}
	return all
}

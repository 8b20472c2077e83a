package harness

import "testing"

// Stores makes each kind of empty store, and gives the arguments that name it.
var Stores = map[string]func(*testing.T) []string{
	"sqlite": func(t *testing.T) []string { return []string{"--data", t.TempDir()} },
	"dynamo": func(t *testing.T) []string {
		_, table := dynalite.NewTable(t)
		return []string{"--table", table}
	},
}

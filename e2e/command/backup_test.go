// Package command_test runs the operator's commands, on both stores.
package command_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"daybook/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

// succeed runs a command on a store, and gives its standard output.
func succeed(t *testing.T, stdin string, store []string, args ...string) string {
	t.Helper()
	output := harness.Daybook(t, stdin, slices.Concat(args, store)...)
	if output.Exit != 0 {
		t.Fatalf("%s exited %d: %s", args, output.Exit, output.Stderr)
	}
	return output.Stdout
}

func sameLines(a, b string) bool {
	return slices.Equal(slices.Sorted(strings.Lines(a)), slices.Sorted(strings.Lines(b)))
}

func onEachStore(t *testing.T, test func(t *testing.T, store []string)) {
	t.Parallel()
	for name, newStore := range harness.Stores {
		t.Run(name, func(t *testing.T) { test(t, newStore(t)) })
	}
}

// The files in testdata/v1 were written by the first release, and must never change.
const v1Cookie = "1.000G40R40M30E209185GR38EZW"

func v1Export(t *testing.T) string {
	file, err := os.ReadFile("testdata/v1/export.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	return string(file)
}

func v1Database(t *testing.T) []string {
	dir := filepath.Join(t.TempDir(), "data")
	if err := os.CopyFS(dir, os.DirFS("testdata/v1")); err != nil {
		t.Fatal(err)
	}
	return []string{"--data", dir}
}

func checkV1Player(t *testing.T, server *harness.Server) {
	t.Helper()
	c := server.Client()
	c.Cookie = v1Cookie
	me := harness.Ask[struct {
		Name    string
		Leagues int
		Stats   map[string]struct{ Streak int }
	}](c, "GET", "/api/me", "")
	if me.Name != "Zoë 李 🦊" || me.Leagues != 1 || me.Stats["code"].Streak != 1 || me.Stats["binary"].Streak != 1 {
		t.Errorf("the player is %+v", me)
	}
	run := harness.Ask[harness.Run](c, "GET", "/api/code/today/run", "")
	if run.Rank != 1 || run.Total != 1 || run.Guesses[1] != run.Answer() {
		t.Errorf("the run is %+v", run)
	}
}

func TestTheFirstReleasesDatabaseOpensWhole(t *testing.T) {
	t.Parallel()
	store := v1Database(t)
	if exported := succeed(t, "", store, "export"); !sameLines(exported, v1Export(t)) {
		t.Errorf("it holds:\n%s", exported)
	}
	checkV1Player(t, harness.Serve(t, store...))
}

func TestAnExportMovesIntoALiveSiteThatHasPublished(t *testing.T) {
	onEachStore(t, func(t *testing.T, store []string) {
		server := harness.Serve(t, append(store, "--first-day=2027-01-03")...)
		for range 2 {
			succeed(t, v1Export(t), store, "import")
			if exported := succeed(t, "", store, "export"); !sameLines(exported, v1Export(t)) {
				t.Errorf("it holds:\n%s", exported)
			}
		}
		checkV1Player(t, server)
	})
}

func TestARefusedImportWritesNothing(t *testing.T) {
	onEachStore(t, func(t *testing.T, store []string) {
		harness.Serve(t, store...).Client().Begin("code", "today")
		before, file := succeed(t, "", store, "export"), v1Export(t)
		cutShort, _, _ := strings.Cut(file, `{"end"`)
		for input, want := range map[string]harness.Output{
			file:     {Exit: 1, Stderr: "this store has a different code puzzle for 2027-01-04, and somebody has played it, so the file needs a new folder or table"},
			cutShort: {Exit: 2, Stderr: "standard input, line 26: the file stops here, without its end line: it was cut short"},
		} {
			want.Stderr = "daybook: " + want.Stderr + "; nothing was imported\n"
			if got := harness.Daybook(t, input, append([]string{"import"}, store...)...); got != want {
				t.Errorf("got %+v, want %+v", got, want)
			}
		}
		if !sameLines(succeed(t, "", store, "export"), before) {
			t.Error("the store changed")
		}
	})
}

func TestAMistypedFolderIsNotAnEmptyBackup(t *testing.T) {
	t.Parallel()
	want := harness.Output{Exit: 2, Stderr: "daybook: there is no Daybook data in the folder dta; name the right one with --data\n"}
	if got := harness.Daybook(t, "", "export", "--data=dta"); got != want {
		t.Errorf("got %+v", got)
	}
}

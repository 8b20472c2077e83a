package sqlite_test

import (
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"daybook/internal/app"
	"daybook/internal/player"
	"daybook/internal/store/record"
	"daybook/internal/store/sqlite"
	"daybook/internal/store/storetest"
)

func open(t *testing.T, dir string) *sqlite.Store {
	t.Helper()
	store, err := sqlite.Open(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { store.Close() })
	return store
}

func TestContract(t *testing.T) {
	storetest.Run(t, func(t *testing.T) app.Store { return open(t, t.TempDir()) })
}

func TestTwoOpenersShareAFolderOfAnyName(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "my data? #1 100% é")
	first, second := open(t, dir), open(t, dir)
	if err := first.PutPlayer(t.Context(), player.Player{ID: "ann", Name: "Ann", Stamp: record.Stamp{}.Next(time.Now())}); err != nil {
		t.Fatal(err)
	}
	if got, err := second.Player(t.Context(), "ann"); err != nil || got.Name != "Ann" {
		t.Errorf("the second read %+v, %v", got, err)
	}
	if info, err := os.Stat(filepath.Join(dir, sqlite.FileName)); err != nil || info.Size() == 0 {
		t.Errorf("the database is not in its folder: %v", err)
	}
}

func TestOpenNamesTheCause(t *testing.T) {
	newer, rubbish := t.TempDir(), t.TempDir()
	db, err := sql.Open("sqlite", filepath.Join(newer, sqlite.FileName))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	if _, err := db.Exec("PRAGMA user_version = 99"); err != nil {
		t.Fatal(err)
	}
	file := filepath.Join(rubbish, sqlite.FileName)
	if err := os.WriteFile(file, []byte(strings.Repeat("a shopping list ", 100)), 0o600); err != nil {
		t.Fatal(err)
	}
	for dir, want := range map[string]string{newer: "schema is version 99", rubbish: "not a database", file: "not a directory"} {
		if _, err := sqlite.Open(t.Context(), dir); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestTheDatabaseMayBeALink(t *testing.T) {
	actual, linked := t.TempDir(), t.TempDir()
	open(t, actual)
	if err := os.Symlink(filepath.Join(actual, sqlite.FileName), filepath.Join(linked, sqlite.FileName)); err != nil {
		t.Fatal(err)
	}
	if err := open(t, linked).Check(t.Context()); err != nil {
		t.Error(err)
	}
}

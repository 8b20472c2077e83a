// Baseline is the yardstick for the midnight rush: bare net/http that answers a game's four requests
// with two durable SQLite writes. It has no rules and reads nothing, so its replies are fixed.
package main

import (
	"crypto/rand"
	"database/sql"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"strings"

	_ "modernc.org/sqlite"
)

const (
	run = `{"game":"code","date":"2027-01-04","now":"2027-01-04T08:00:41.200Z","status":"won","ranked":true,"attemptLimit":5,"guesses":["042"]}`
	row = `{"id":"k3v9q2k3v9q2","rank":17,"name":"Anonymous","elapsedMs":412,"guesses":1}`
)

func main() {
	db := must(sql.Open("sqlite", "baseline.db?_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)"))
	db.SetMaxOpenConns(1)
	must(db.Exec("CREATE TABLE runs (player TEXT PRIMARY KEY, guess TEXT) WITHOUT ROWID"))
	write := func(query string) http.HandlerFunc {
		stmt := must(db.Prepare(query))
		return func(w http.ResponseWriter, r *http.Request) {
			must(stmt.Exec(r.Header.Get("Cookie"), string(must(io.ReadAll(r.Body)))))
			fmt.Fprint(w, run)
		}
	}
	board := []byte(`{"total":100,"entries":[` + strings.Repeat(row+",", 99) + row + "]}")

	http.HandleFunc("GET /api/code/{date}/run", func(w http.ResponseWriter, _ *http.Request) {
		http.SetCookie(w, &http.Cookie{Name: "daybook", Value: rand.Text()})
		fmt.Fprint(w, run)
	})
	http.Handle("POST /api/code/{date}/start", write("INSERT INTO runs VALUES (?1, ?2)"))
	http.Handle("POST /api/code/{date}/guess", write("UPDATE runs SET guess = ?2 WHERE player = ?1"))
	http.HandleFunc("GET /api/code/{date}/leaderboard", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(board) })

	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	fmt.Printf("http://%s\n", listener.Addr())
	log.Fatal(http.Serve(listener, nil))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

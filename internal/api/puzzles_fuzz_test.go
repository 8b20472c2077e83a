package api_test

import (
	"encoding/json"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"daybook/internal/api"
	"daybook/internal/app"
	. "daybook/internal/app/apptest"
	"daybook/internal/puzzle"
	"daybook/internal/store/sqlite"
)

// poster sends a body, and fills reply if it is taken. A refusal must blame the request, and say why.
type poster func(t *testing.T, path, body string, reply any) (taken bool)

func newPoster(f *testing.F) poster {
	store := Must(sqlite.Open(f.Context(), f.TempDir()))
	f.Cleanup(func() { Check(store.Close()) })
	handler := api.New(app.New(store, app.Config{Games: puzzle.Dailies(), Clock: time.Now}), slog.Default())
	return func(t *testing.T, path, body string, reply any) bool {
		t.Helper()
		request, response := httptest.NewRequest(http.MethodPost, path, strings.NewReader(body)), httptest.NewRecorder()
		request.Header.Set("Content-Type", "application/json")
		handler.ServeHTTP(response, request)
		if response.Code == http.StatusOK {
			Check(json.Unmarshal(response.Body.Bytes(), reply))
			return true
		}
		var refusal struct{ Error struct{ Message string } }
		Check(json.Unmarshal(response.Body.Bytes(), &refusal))
		if refusal.Error.Message == "" || response.Code != http.StatusBadRequest && response.Code != http.StatusRequestEntityTooLarge {
			t.Fatalf("%d %s", response.Code, response.Body)
		}
		return false
	}
}

func gameOf(grid bool) string { return map[bool]string{false: "code", true: "binary"}[grid] }

type solved struct {
	Puzzle    json.RawMessage
	Solutions []string
}

// FuzzSolveBody also wants the puzzle as it was read to be taken again, and to have the same solutions.
func FuzzSolveBody(f *testing.F) {
	f.Add(false, `{"text":"386:0,0 835:1,0 618:0,1 791:0,2"}`)
	f.Add(false, `{"text":"1234 two correct but wrongly placed\n5678 nothing is correct"}`)
	f.Add(false, `{"puzzle":{"grade":"easy","clues":[{"digits":"04217","rightPlace":2,"wrongPlace":1}]}}`)
	f.Add(true, `{"text":"0..1\n.1..\n..0.\n1..0","allowEqualLines":true}`)
	f.Add(true, `{"puzzle":{"size":6,"givens":"000...1....1........0.....1....1...0"},"allowBrokenRules":true}`)
	f.Add(true, `{"puzzle":null,"text":7}`)
	post := newPoster(f)
	f.Fuzz(func(t *testing.T, grid bool, body string) {
		var first, again solved
		if !post(t, "/api/solve/"+gameOf(grid), body, &first) {
			return
		}
		if !post(t, "/api/solve/"+gameOf(grid), `{"allowBrokenRules":true,"puzzle":`+string(first.Puzzle)+`}`, &again) ||
			strings.Join(again.Solutions, " ") != strings.Join(first.Solutions, " ") {
			t.Errorf("%s had the solutions %v, and then %v", first.Puzzle, first.Solutions, again.Solutions)
		}
	})
}

// FuzzGenerateBody also wants the solver to find the last puzzle's answer, and no other.
func FuzzGenerateBody(f *testing.F) {
	f.Add(false, `{}`)
	f.Add(false, `{"grade":"hard","length":4,"count":2}`)
	f.Add(false, `{"grade":"easy","answer":"042"}`)
	f.Add(true, `{"grade":"medium","size":6,"count":3}`)
	f.Add(true, `{"size":null,"Count":1e1,"grade":null,"length":-3}`)
	post := newPoster(f)
	f.Fuzz(func(t *testing.T, grid bool, body string) {
		var made struct{ Puzzles []json.RawMessage }
		if !post(t, "/api/generate/"+gameOf(grid), body, &made) {
			return
		}
		if n := len(made.Puzzles); n < 1 || n > 30 {
			t.Fatalf("%d puzzles", n)
		}
		var last struct{ Answer string }
		var found solved
		text := made.Puzzles[len(made.Puzzles)-1]
		Check(json.Unmarshal(text, &last))
		if !post(t, "/api/solve/"+gameOf(grid), `{"puzzle":`+string(text)+`}`, &found) || strings.Join(found.Solutions, " ") != last.Answer {
			t.Errorf("%s has the solutions %v", text, found.Solutions)
		}
	})
}

func FuzzQRBody(f *testing.F) {
	for _, link := range []string{"https://example.org/leagues/#join=a.b", "HTTP://A.B/0", "042", "+1", "李", strings.Repeat("9", 1000)} {
		f.Add(`{"link":"` + link + `"}`)
	}
	post := newPoster(f)
	f.Fuzz(func(t *testing.T, body string) {
		var code struct {
			Size int
			Path string
		}
		const finderTop = "M4 4h7v1h-7z"
		if post(t, "/api/qr", body, &code) && (code.Size%4 != 1 || !strings.HasPrefix(code.Path, finderTop)) {
			t.Errorf("a code of size %d begins %.20s", code.Size, code.Path)
		}
	})
}

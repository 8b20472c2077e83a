package api_test

import (
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"daybook/internal/api"
	. "daybook/internal/app/apptest"
	"daybook/internal/player"
)

// browser asks a World's API as one player.
type browser struct {
	*World
	handler http.Handler
	token   player.Token
}

func newBrowser(t *testing.T) browser {
	w := NewWorld(t)
	return browser{w, api.New(w.App, slog.New(slog.DiscardHandler)), player.NewToken()}
}

func (b browser) request(method, url, body string) *http.Request {
	request := Must(http.NewRequest(method, url, strings.NewReader(body)))
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Cookie", "daybook="+b.token.Cookie())
	return request
}

func (b browser) ask(method, path, body string) (answer map[string]any) {
	response := httptest.NewRecorder()
	b.handler.ServeHTTP(response, b.request(method, path, body))
	Check(json.Unmarshal(response.Body.Bytes(), &answer))
	return answer
}

func TestNothingThatAResultTellsOfItsPlayerCanFailAWin(t *testing.T) {
	for call, told := range map[Call]bool{Summary: true, PutSummary: true, Runs: false} {
		for how, breakIt := range map[string]func(*Faulty, Call){"fails": (*Faulty).Fail, "stalls": (*Faulty).Stall} {
			t.Run(string(call)+" "+how, func(t *testing.T) {
				t.Parallel()
				b := newBrowser(t)
				b.FillHistory(b.token.ID(), 20)
				b.Begin(b.token.ID(), time.Minute)
				breakIt(b.Store, call)
				won := b.ask("POST", "/api/toy/2027-01-04/guess", `{"guess":"`+Answer+`"}`)
				b.Equal("the status and rank, and whether the player is told of", []any{won["status"], won["rank"], won["player"] != nil}, []any{"won", 1.0, told})
			})
		}
	}
}

// hooked is a connection that calls a function at each write.
type hooked struct {
	http.ResponseWriter
	onWrite func()
}

func (h hooked) Write(chunk []byte) (int, error) {
	h.onWrite()
	return h.ResponseWriter.Write(chunk)
}

func TestALongReplyIsSentAsItIsReadAndNeverPassesForWholeIfItFails(t *testing.T) {
	b := newBrowser(t)
	b.FillHistory(b.token.ID(), 1000)
	for path, want := range map[string]int{"export": 1000, "runs": 1000, "runs?month=2026-02": 28, "runs?month=2030-01": 0} {
		b.Equal(path, len(b.ask("GET", "/api/me/"+path, "")["runs"].([]any)), want)
	}

	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		b.handler.ServeHTTP(hooked{w, func() { b.Store.Fail(Runs) }}, r)
	}))
	defer server.Close()
	for _, want := range [][]any{{http.StatusOK, true, io.ErrUnexpectedEOF}, {http.StatusServiceUnavailable, false, nil}} {
		response, err := server.Client().Do(b.request("GET", server.URL+"/api/me/export", ""))
		Check(err)
		_, err = io.ReadAll(response.Body)
		Check(response.Body.Close())
		b.Equal("the status, whether it is a download, and its end", []any{response.StatusCode, response.Header.Get("Content-Disposition") != "", err}, want)
	}
}

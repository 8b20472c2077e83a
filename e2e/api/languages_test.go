package api_test

import (
	"strings"
	"testing"

	"daybook/e2e/harness"
	"daybook/internal/words"
)

func TestEachLanguageIsAnsweredInItsOwnWords(t *testing.T) {
	c := serve(t).visitor()
	board := c.Win("code").Path("leaderboard")
	for _, lang := range words.Languages() {
		root, query := strings.TrimSuffix("/"+lang.Code, "/en"), "?lang="+lang.Code
		holds := func(reply harness.Reply, status int, part string) {
			t.Helper()
			if reply.Status != status || !strings.Contains(string(reply.Body), part) {
				t.Errorf("%s: want %d with %q, got %d %.300s", reply.Request.URL, status, part, reply.Status, reply.Body)
			}
		}
		holds(c.Do("GET", root+"/nowhere/", ""), 404, `<html lang="`+lang.Tag.String()+`"`)
		holds(c.Do("GET", board+query, ""), 200, `"name":"`+lang.Say(words.M("name.anonymous"))+`"`)
		holds(c.Do("POST", "/api/generate/code"+query, `{"count":31}`), 400, lang.Say(words.M("order.count", "most", 30)))
		holds(c.Do("POST", "/api/generate/code"+query, `{"answer":"0421"}`), 200, lang.Say(words.M("step.answer", "code", "0421")))
		holds(c.Do("POST", "/api/solve/code"+query, textBody("175:3,0")), 200, lang.Say(words.M("step.answer", "code", "175")))
		equal(t, "where a missing slash leads", c.Do("GET", root+"/about", "").Header.Get("Location"), root+"/about/")
		for _, path := range []string{"/", "/manifest.webmanifest"} {
			equal(t, "the caching of "+root+path, c.Do("GET", root+path, "").Header.Get("Cache-Control"), c.Do("GET", path, "").Header.Get("Cache-Control"))
		}
	}
}

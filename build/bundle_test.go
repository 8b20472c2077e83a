package build

import (
	"strings"
	"testing"
)

func TestAPageLoadsOneScriptAndLeavesTheRestForLater(t *testing.T) {
	v := wholeSite(t).editions[0].views["code/daily"]
	if len(v.Script.Imports) > 0 || len(v.Script.files) != 2 {
		t.Fatalf("the page has %d scripts and preloads %v, want one now and one on demand", len(v.Script.files), v.Script.Imports)
	}
	const rule = ".leaderboard table{"
	for path, body := range v.Script.files {
		if isLazy := path != v.Script.Path; strings.Contains(string(body), rule) != isLazy {
			t.Errorf("%s: the result's styles belong in the chunk that loads on demand, and only there", path)
		}
	}
	if strings.Contains(string(v.Style.files[v.Style.Path]), rule) {
		t.Error("the page's stylesheet has the result's styles too")
	}
}

package stack

import (
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
)

// edgeRunner answers each line of its input with the handler's result. Like CloudFront, it gives the code no globals.
const edgeRunner = `
const handler = require("node:vm").runInNewContext(process.argv[1] + "\nhandler");
require("node:readline").createInterface(process.stdin).on("line", (line) => console.log(JSON.stringify(handler(JSON.parse(line)))));`

// edgeFunction runs a CloudFront function's own code under Node.js.
type edgeFunction struct {
	process *exec.Cmd
	mu      sync.Mutex
	events  io.WriteCloser
	results *json.Decoder
}

// edgeResult is the request to send on, or a response if it has a status.
type edgeResult struct {
	URI        string
	StatusCode int
	Headers    map[string]struct{ Value string }
}

func startEdgeFunction(code string) *edgeFunction {
	process := exec.Command("node", "--input-type=commonjs", "--eval", edgeRunner, code)
	process.Stderr = os.Stderr
	f := &edgeFunction{process: process, events: must(process.StdinPipe()), results: json.NewDecoder(must(process.StdoutPipe()))}
	check(process.Start())
	return f
}

func (f *edgeFunction) run(uri, rawQuery string) (result edgeResult) {
	type parameter struct {
		Value      string      `json:"value"`
		MultiValue []parameter `json:"multiValue,omitempty"`
	}
	all := map[string][]parameter{}
	for pair := range strings.SplitSeq(rawQuery, "&") {
		if name, value, _ := strings.Cut(pair, "="); name != "" {
			all[name] = append(all[name], parameter{Value: value})
		}
	}
	query := map[string]parameter{}
	for name, values := range all {
		if query[name] = values[0]; len(values) > 1 {
			query[name] = parameter{values[0].Value, values}
		}
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	check(json.NewEncoder(f.events).Encode(map[string]any{"request": map[string]any{"uri": uri, "querystring": query}}))
	check(f.results.Decode(&result))
	return result
}

func (f *edgeFunction) close() {
	check(f.events.Close())
	check(f.process.Wait())
}

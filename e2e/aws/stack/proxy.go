package stack

import (
	"bytes"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
)

// Fault is something that goes wrong with one call.
type Fault string

// The faults. Only with LostReply does the call take effect.
const (
	None      Fault = ""
	Throttle  Fault = "throttle"
	Fail      Fault = "fail"
	Stall     Fault = "stall"
	LostReply Fault = "lost-reply"
)

// Call is one request to DynamoDB or S3.
type Call struct {
	// Operation is DynamoDB's name for it, or S3's HTTP method.
	Operation string
	// Key is the S3 object's. It is empty for DynamoDB.
	Key    string
	Header http.Header
	// Request and Reply are DynamoDB's JSON.
	Request, Reply map[string]any
	Status         int
}

// OnIndex reports whether the call reads the board's index.
func (c Call) OnIndex() bool { return c.Request["IndexName"] != nil }

// Retried reports whether the SDK has sent the call before.
func (c Call) Retried() bool { return !strings.Contains(c.Header.Get("Amz-Sdk-Request"), "attempt=1;") }

// Needs gives the grants that IAM would ask for, in the form of Template.Grants.
func (c Call) Needs() []string {
	const read, write, list = "s3:GetObject Bucket.Arn/*", "s3:PutObject Bucket.Arn/*", "s3:ListBucket Bucket.Arn"
	switch {
	case c.OnIndex():
		return []string{"dynamodb:" + c.Operation + " Table.Arn/index/" + c.Request["IndexName"].(string)}
	case c.Request != nil:
		return []string{"dynamodb:" + c.Operation + " Table.Arn"}
	case c.Operation == http.MethodHead && c.Status == http.StatusNotFound:
		return []string{read, list}
	case c.Operation == http.MethodHead:
		return []string{read}
	case c.Operation == http.MethodPut && c.Header.Get("If-Match") != "":
		return []string{read, write}
	case c.Operation == http.MethodPut:
		return []string{write}
	}
	return []string{"s3:" + c.Operation}
}

// Conditions are how the services behave. The zero value is a good day.
type Conditions struct {
	// Fault picks each call's fault. It may block, to delay the call.
	Fault func(Call) Fault
	// PageSize cuts queries, scans and batches short, as their size limits and throttling do.
	PageSize int
	// IndexLags answers a query of the index as it was first answered under these conditions.
	IndexLags bool
	// Metered makes each reply show the whole of the items that it is charged for. See Capacity.
	Metered bool
}

// Proxy stands between a client and both services. It records calls and injects faults.
type Proxy struct {
	*httptest.Server
	services *Services

	mu         sync.Mutex
	conditions Conditions
	stale      *sync.Map // a query's JSON to its reply
	calls      []Call
}

// NewProxy starts a proxy, which ends with the services.
func (s *Services) NewProxy() *Proxy {
	p := &Proxy{services: s}
	p.Server = httptest.NewServer(p)
	s.closers = append(s.closers, p.Close)
	return p
}

// Set changes the conditions.
func (p *Proxy) Set(conditions Conditions) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.conditions, p.stale = conditions, new(sync.Map)
}

// Calls gives the calls that have reached a service since it was last asked.
func (p *Proxy) Calls() (calls []Call) {
	p.mu.Lock()
	defer p.mu.Unlock()
	calls, p.calls = p.calls, nil
	return calls
}

func (p *Proxy) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return
	}
	call := Call{Operation: r.Method, Key: strings.TrimPrefix(r.URL.Path, "/"+BucketName+"/"), Header: r.Header.Clone()}
	if _, operation, ok := strings.Cut(r.Header.Get("X-Amz-Target"), "."); ok {
		call.Operation, call.Key = operation, ""
		check(json.Unmarshal(body, &call.Request))
	}
	p.mu.Lock()
	conditions, stale := p.conditions, p.stale
	p.mu.Unlock()
	fault := None
	if conditions.Fault != nil {
		fault = conditions.Fault(call)
	}
	switch fault {
	case Throttle:
		refuse(w, http.StatusBadRequest, "ProvisionedThroughputExceededException")
		return
	case Fail:
		refuse(w, http.StatusInternalServerError, "InternalServerError")
		return
	case Stall:
		<-r.Context().Done()
		return
	}

	reply := httptest.NewRecorder()
	if call.Request == nil {
		r.Body = io.NopCloser(bytes.NewReader(body))
		p.services.S3.ServeHTTP(reply, r)
		call.Status = reply.Code
	} else {
		p.askDynamo(&call, conditions)
		if conditions.IndexLags && call.OnIndex() {
			first, _ := stale.LoadOrStore(string(body), call.Reply)
			call.Reply = first.(map[string]any)
		}
		check(json.NewEncoder(reply).Encode(call.Reply))
	}
	p.mu.Lock()
	p.calls = append(p.calls, call)
	p.mu.Unlock()
	if fault == LostReply {
		panic(http.ErrAbortHandler)
	}
	maps.Copy(w.Header(), reply.Header())
	w.WriteHeader(call.Status)
	_, _ = w.Write(reply.Body.Bytes()) // fails only if the client has gone
}

func refuse(w http.ResponseWriter, status int, kind string) {
	http.Error(w, `{"__type":"com.amazonaws.dynamodb.v20120810#`+kind+`","message":"injected"}`, status)
}

var dynamoClient = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 128}}

func (p *Proxy) askDynamo(call *Call, conditions Conditions) {
	if conditions.Metered {
		reveal(*call)
	}
	var unprocessed map[string]any
	if conditions.PageSize > 0 {
		unprocessed = shorten(*call, conditions.PageSize)
	}
	request := must(http.NewRequest(http.MethodPost, p.services.Dynamo.URL, bytes.NewReader(must(json.Marshal(call.Request)))))
	request.Header = call.Header
	response, err := dynamoClient.Do(request)
	check(err)
	defer response.Body.Close()
	check(json.Unmarshal(must(io.ReadAll(response.Body)), &call.Reply))
	if call.Status = response.StatusCode; unprocessed != nil {
		call.Reply["UnprocessedKeys"] = unprocessed
	}
}

// shorten edits a request to ask for at most size items, and gives the part of a batch that it left out.
func shorten(call Call, size int) (unprocessed map[string]any) {
	switch call.Operation {
	case "Query", "Scan":
		if limit, limited := call.Request["Limit"].(float64); !limited || int(limit) > size {
			call.Request["Limit"] = size
		}
	case "BatchGetItem":
		for table, wanted := range call.Request["RequestItems"].(map[string]any) {
			if keys := wanted.(map[string]any)["Keys"].([]any); len(keys) > size {
				wanted.(map[string]any)["Keys"] = keys[:size]
				unprocessed = map[string]any{table: map[string]any{"Keys": slices.Clone(keys[size:])}}
			}
		}
	}
	return unprocessed
}

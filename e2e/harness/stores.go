package harness

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"daybook/internal/app"
	"daybook/internal/store/dynamo"
	"daybook/internal/store/dynamo/dynamotest"
	"daybook/internal/store/sqlite"
)

// Stores makes each kind of empty store, and gives the arguments that name it.
var Stores = map[string]func(testing.TB) []string{
	"sqlite": func(t testing.TB) []string { return []string{"--data", t.TempDir()} },
	"dynamo": func(t testing.TB) []string {
		_, table := dynalite.NewTable(t)
		return []string{"--table", table}
	},
}

// Open opens one of those in this process, until the test ends.
func Open(t testing.TB, args []string) app.Store {
	if args[0] == "--table" {
		return dynamo.New(dynamotest.Config(dynalite.URL), args[1])
	}
	store, err := sqlite.Open(t.Context(), args[1])
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { store.Close() })
	return store
}

// PutItems writes items in DynamoDB's own JSON to a table, with none of Daybook's code in between.
func PutItems(t testing.TB, args, items []string) {
	const batchSize = 25
	server := &Client{T: t, URL: dynalite.URL}
	for batch := range slices.Chunk(items, batchSize) {
		puts := `{"PutRequest":{"Item":` + strings.Join(batch, `}},{"PutRequest":{"Item":`) + `}}`
		reply := server.Do("POST", "/", fmt.Sprintf(`{"RequestItems":{%q:[%s]}}`, args[1], puts),
			"Content-Type", "application/x-amz-json-1.0", "X-Amz-Target", "DynamoDB_20120810.BatchWriteItem", "X-Amz-Date", "20270104T000000Z",
			"Authorization", "AWS4-HMAC-SHA256 Credential=test, SignedHeaders=host, Signature=unchecked")
		if reply.Status != http.StatusOK {
			t.Fatalf("writing items: %s", reply.Body)
		}
	}
}

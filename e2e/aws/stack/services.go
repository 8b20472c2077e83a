package stack

import (
	"context"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/dynamodb"
	"github.com/johannesboyne/gofakes3"
	"github.com/johannesboyne/gofakes3/backend/s3mem"

	"daybook/internal/store/dynamo"
	"daybook/internal/store/dynamo/dynamotest"
)

// The names that the template's table and bucket get here.
const (
	TableName  = "table"
	BucketName = "bucket"
)

// Services are a local DynamoDB with the template's table, and a local S3 with an empty bucket.
type Services struct {
	Dynamo *dynamotest.Server
	S3     http.Handler
	// Store reaches the table through no proxy.
	Store *dynamo.Store

	closers []func()
}

// StartServices starts them.
func StartServices() *Services {
	s := &Services{Dynamo: must(dynamotest.Launch()), S3: newS3()}
	s.closers = append(s.closers, func() { check(s.Dynamo.Close()) })
	config := dynamotest.Config(s.Dynamo.URL)
	table := Properties[dynamodb.CreateTableInput](ReadTemplate(nil), "Table")
	table.TableName = new(TableName)
	client := dynamodb.NewFromConfig(config)
	must(client.CreateTable(context.Background(), &table))
	ready := dynamodb.NewTableExistsWaiter(client, func(o *dynamodb.TableExistsWaiterOptions) { o.MinDelay = time.Millisecond })
	check(ready.Wait(context.Background(), &dynamodb.DescribeTableInput{TableName: table.TableName}, time.Minute))
	s.Store = dynamo.New(config, TableName)
	return s
}

// Close stops the services and all that was started on them.
func (s *Services) Close() {
	for _, stop := range slices.Backward(s.closers) {
		stop()
	}
}

// Object reads a file from the bucket.
func (s *Services) Object(key string) *httptest.ResponseRecorder {
	reply := httptest.NewRecorder()
	request := httptest.NewRequest(http.MethodGet, "/", nil)
	request.URL.Path = "/" + BucketName + "/" + key
	s.S3.ServeHTTP(reply, request)
	return reply
}

// newS3 adds Cache-Control to gofakes3, which drops it.
func newS3() http.Handler {
	backend := s3mem.New()
	check(backend.CreateBucket(BucketName))
	server := gofakes3.New(backend).Server()
	var cacheControl sync.Map
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPut {
			cacheControl.Store(r.URL.Path, r.Header.Get("Cache-Control"))
		} else if stored, ok := cacheControl.Load(r.URL.Path); ok {
			w.Header().Set("Cache-Control", stored.(string))
		}
		server.ServeHTTP(w, r)
	})
}

// Package stack is the deployment on one machine: the compiled functions under AWS's emulator, a local
// DynamoDB and S3, and a front in CloudFront's place, all set up from the template.
// It serves tests, so it panics when it cannot do its part.
package stack

import (
	"net/http/httptest"
	"path"
)

// Stack is a running deployment. Its bucket is empty until it is published to.
type Stack struct {
	*Services
	Template *Template
	// URL is the site's address.
	URL   string
	Front *Front

	API, Publish *Lambda
	// APIProxy and PublishProxy carry each function's calls to AWS.
	APIProxy, PublishProxy *Proxy
}

// Start deploys the template with the given parameters.
func Start(parameters map[string]string) *Stack {
	s := &Stack{Services: StartServices(), Template: ReadTemplate(parameters)}
	s.API, s.APIProxy = s.startFunction("ApiFunction")
	s.Publish, s.PublishProxy = s.startFunction("PublishFunction")
	s.Front = newFront(s)
	server := httptest.NewServer(s.Front)
	s.URL, s.closers = server.URL, append(s.closers, server.Close)
	return s
}

func (s *Stack) startFunction(resource string) (*Lambda, *Proxy) {
	function, proxy := s.Template.Function(resource), s.NewProxy()
	lambda := StartLambda(Build("functions/"+path.Base(function.CodeURI)), function, proxy.URL)
	s.closers = append(s.closers, lambda.Close)
	return lambda, proxy
}

// Fire sends the publish function the event of one of its schedules.
func (s *Stack) Fire(schedule string) error {
	_, err := s.Publish.Invoke([]byte(s.Template.Function("PublishFunction").Events[schedule].Properties.Input))
	return err
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

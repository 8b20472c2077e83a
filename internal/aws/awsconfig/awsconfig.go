// Package awsconfig reads the SDK's usual settings, and adds the time limits and retries that Daybook needs.
package awsconfig

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/aws/ratelimit"
	"github.com/aws/aws-sdk-go-v2/aws/retry"
	awshttp "github.com/aws/aws-sdk-go-v2/aws/transport/http"
	"github.com/aws/aws-sdk-go-v2/config"
	"github.com/aws/smithy-go"
	"github.com/aws/smithy-go/logging"
)

const (
	// MaxAttempts is how often one call is tried.
	MaxAttempts = 6
	// silence is how long an attempt waits for a sign of life. Several fit into one player's request.
	silence = 2 * time.Second
	// connections covers a read of every shard of a board at once. The SDK would keep only ten open.
	connections = 64
)

// Load reads the environment and the shared files. It makes no request.
func Load(ctx context.Context) (aws.Config, error) {
	loaded, err := config.LoadDefaultConfig(ctx, config.WithHTTPClient(httpClient()), config.WithLogger(logging.Nop{}))
	if err != nil {
		return aws.Config{}, fmt.Errorf("reading the AWS settings: %w", err)
	}
	if loaded.Region == "" {
		return aws.Config{}, errors.New("no AWS region is set; set AWS_REGION, or choose a profile with AWS_PROFILE")
	}
	return Tune(loaded), nil
}

// Tune gives a configuration Daybook's time limits and retries.
func Tune(config aws.Config) aws.Config {
	if config.HTTPClient == nil {
		config.HTTPClient = httpClient()
	}
	config.Retryer = func() aws.Retryer {
		return retry.NewStandard(func(o *retry.StandardOptions) {
			o.MaxAttempts, o.RateLimiter = MaxAttempts, ratelimit.None
			o.Backoff = retry.BackoffDelayerFunc(func(attempt int, _ error) (time.Duration, error) { return Backoff(attempt), nil })
		})
	}
	return config
}

// Backoff gives the pause after a failed attempt, counted from 1. Those of one call add up to under a second.
func Backoff(attempt int) time.Duration { return rand.N(15 * time.Millisecond << attempt) }

func httpClient() *awshttp.BuildableClient {
	return awshttp.NewBuildableClient().
		WithTimeout(time.Minute).
		WithDialerOptions(func(d *net.Dialer) { d.Timeout = silence }).
		WithTransportOptions(func(t *http.Transport) {
			t.TLSHandshakeTimeout, t.ResponseHeaderTimeout, t.MaxIdleConnsPerHost = silence, silence, connections
		})
}

// CheckCredentials lets a command say that there are none, which the SDK would report as a failure of its last resort.
func CheckCredentials(ctx context.Context, config aws.Config) error {
	_, err := config.Credentials.Retrieve(ctx)
	if failed, ok := errors.AsType[*smithy.OperationError](err); ok && failed.Service() == "ec2imds" {
		return errors.New("no AWS credentials were found; set AWS_PROFILE, or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY")
	}
	if err != nil {
		return fmt.Errorf("cannot get AWS credentials: %w", err)
	}
	return nil
}

// Cause strips the SDK's wrapping from an error, for a message that a person reads.
func Cause(err error) error {
	if refusal, ok := errors.AsType[smithy.APIError](err); ok {
		return fmt.Errorf("%s: %s", refusal.ErrorCode(), refusal.ErrorMessage())
	}
	if network, ok := errors.AsType[*net.OpError](err); ok {
		return network
	}
	return err
}

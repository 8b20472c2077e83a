package stack

import (
	"fmt"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

// The managed policies that the template names by id.
const (
	CachingDisabled           = "4135ea2d-6df8-44a3-9df3-4b5a84be39ad"
	AllViewerExceptHostHeader = "b689b0a8-53d0-40ab-baf2-68738e2966ac"
)

// Behavior is how the distribution treats some paths.
type Behavior struct {
	PathPattern, TargetOriginID, ViewerProtocolPolicy             string
	CachePolicyID, OriginRequestPolicyID, ResponseHeadersPolicyID string
	AllowedMethods                                                []string
	Compress                                                      bool
	FunctionAssociations                                          []struct{ EventType, FunctionARN string }
}

// Distribution is what the template tells CloudFront.
type Distribution struct {
	Origins              []struct{ ID, DomainName string }
	CacheBehaviors       []Behavior
	DefaultCacheBehavior Behavior
	CustomErrorResponses []struct {
		ErrorCode, ResponseCode, ErrorCachingMinTTL int
		ResponsePagePath                            string
	}
}

// Distribution gives the template's distribution.
func (t *Template) Distribution() Distribution {
	return Properties[struct{ DistributionConfig Distribution }](t, "Distribution").DistributionConfig
}

// BehaviorFor gives the first behaviour whose pattern matches.
func (d Distribution) BehaviorFor(path string) Behavior {
	for _, b := range d.CacheBehaviors {
		if regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(b.PathPattern), `\*`, ".*") + "$").MatchString(path) {
			return b
		}
	}
	return d.DefaultCacheBehavior
}

func (b Behavior) allows(method string) bool {
	return slices.Contains(append([]string{"GET", "HEAD"}, b.AllowedMethods...), method)
}

// Parts says what of a viewer's request a policy takes.
type Parts struct {
	CookiesConfig      struct{ CookieBehavior string }
	HeadersConfig      struct{ HeaderBehavior string }
	QueryStringsConfig struct{ QueryStrings []string }
}

// CacheKey reads a behaviour's cache policy, which must be the template's own.
func (t *Template) CacheKey(b Behavior) Parts {
	type config struct{ ParametersInCacheKeyAndForwardedToOrigin Parts }
	return Properties[struct{ CachePolicyConfig config }](t, b.CachePolicyID).CachePolicyConfig.ParametersInCacheKeyAndForwardedToOrigin
}

// cachedQuery gives the part of a query that the cache keys on, and so forwards.
func (t *Template) cachedQuery(b Behavior, query url.Values) url.Values {
	names := t.CacheKey(b).QueryStringsConfig.QueryStrings
	maps.DeleteFunc(query, func(name string, _ []string) bool { return !slices.Contains(names, name) })
	return query
}

// ResponseHeaders gives the headers that a behaviour's policy sets, and those that it removes.
func (t *Template) ResponseHeaders(b Behavior) (set map[string]string, removed []string) {
	type headers struct {
		Items []struct{ Header, Value string }
	}
	type config struct {
		SecurityHeadersConfig                    map[string]map[string]any
		CustomHeadersConfig, RemoveHeadersConfig headers
	}
	policy := Properties[struct{ ResponseHeadersPolicyConfig config }](t, b.ResponseHeadersPolicyID).ResponseHeadersPolicyConfig
	set = map[string]string{}
	for name, setting := range policy.SecurityHeadersConfig {
		switch name {
		case "ContentSecurityPolicy":
			set["Content-Security-Policy"] = setting[name].(string)
		case "ContentTypeOptions":
			set["X-Content-Type-Options"] = "nosniff"
		case "FrameOptions":
			set["X-Frame-Options"] = setting["FrameOption"].(string)
		case "ReferrerPolicy":
			set["Referrer-Policy"] = setting[name].(string)
		case "StrictTransportSecurity":
			set["Strict-Transport-Security"] = fmt.Sprintf("max-age=%.0f", setting["AccessControlMaxAgeSec"])
		default:
			panic("unknown security header " + name)
		}
	}
	for _, item := range policy.CustomHeadersConfig.Items {
		set[item.Header] = item.Value
	}
	for _, item := range policy.RemoveHeadersConfig.Items {
		removed = append(removed, item.Header)
	}
	return set, removed
}

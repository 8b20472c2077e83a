package funcurl

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"net/http"
	"regexp"
)

// minCompressed is the size from which CloudFront compresses too.
const minCompressed = 1000

// acceptsGzip matches an Accept-Encoding that names gzip with any weight but zero.
var acceptsGzip = regexp.MustCompile(`(?i)(^|,)\s*gzip\s*($|,|;\s*q=[0.]*[1-9])`)

// worthCompressing picks the long replies that CloudFront will not compress, which are those that it may not cache.
func worthCompressing(request *http.Request, reply *recorder) bool {
	return reply.Len() >= minCompressed && reply.header.Get("Cache-Control") == "no-store" &&
		acceptsGzip.MatchString(request.Header.Get("Accept-Encoding"))
}

// gzipped gives a body compressed, in the base 64 that Lambda needs.
func gzipped(body []byte) string {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, _ = packer.Write(body) // writing to memory cannot fail
	_ = packer.Close()
	return base64.StdEncoding.EncodeToString(packed.Bytes())
}

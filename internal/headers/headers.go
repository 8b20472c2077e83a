// Package headers holds the security headers that both `serve` and the CDN put on every response.
package headers

// ContentSecurityPolicy admits the site's own files and nothing inline.
const ContentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; " +
	"connect-src 'self'; manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

// Security gives the headers by canonical name. Browsers heed Strict-Transport-Security over HTTPS only.
func Security() map[string]string {
	return map[string]string{
		"Content-Security-Policy":   ContentSecurityPolicy,
		"Permissions-Policy":        "camera=(), geolocation=(), microphone=()",
		"Referrer-Policy":           "no-referrer",
		"Strict-Transport-Security": "max-age=31536000",
		"X-Content-Type-Options":    "nosniff",
		"X-Frame-Options":           "DENY",
	}
}

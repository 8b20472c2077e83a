package server

// contentSecurityPolicy admits the site's own files and nothing inline.
const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; " +
	"connect-src 'self'; manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

// SecurityHeaders gives, by canonical name, the headers that both `serve` and the CDN put on every response.
// Browsers heed Strict-Transport-Security over HTTPS only.
func SecurityHeaders() map[string]string {
	return map[string]string{
		"Content-Security-Policy":   contentSecurityPolicy,
		"Permissions-Policy":        "camera=(), geolocation=(), microphone=()",
		"Referrer-Policy":           "no-referrer",
		"Strict-Transport-Security": "max-age=31536000",
		"X-Content-Type-Options":    "nosniff",
		"X-Frame-Options":           "DENY",
	}
}

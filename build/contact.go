package build

import (
	"net/url"
	"strings"
)

// ContactLink is Contact as the target of a link.
func (c Config) ContactLink() string {
	if strings.Contains(c.Contact, "://") {
		return c.Contact
	}
	return "mailto:" + url.PathEscape(c.Contact)
}

package settings

import (
	"errors"
	"flag"
	"fmt"
	"net/mail"
	"net/url"
	"strings"
	"unicode"
	"unicode/utf8"
)

const maxOperatorLength = 200

// Owner registers --operator and --contact.
func Owner(flags *flag.FlagSet, operator, contact *string) {
	flags.Func("operator", "`name` of whoever runs the site, for the About and privacy pages", func(text string) error {
		*operator = strings.TrimSpace(text)
		if !isOneLine(*operator) || utf8.RuneCountInString(*operator) > maxOperatorLength {
			return fmt.Errorf("give one line of up to %d characters", maxOperatorLength)
		}
		return nil
	})
	flags.Func("contact", "e-mail or web `address` at which players can reach the operator, and report a name", func(text string) error {
		*contact = strings.TrimPrefix(strings.TrimSpace(text), "mailto:")
		if *contact != "" && !isContact(*contact) {
			return errors.New("give an e-mail address such as ann@example.org, or a web address such as https://example.org/contact")
		}
		return nil
	})
}

func isOneLine(text string) bool {
	return utf8.ValidString(text) && !strings.ContainsFunc(text, unicode.IsControl)
}

func isContact(text string) bool {
	if !isOneLine(text) || strings.ContainsFunc(text, unicode.IsSpace) {
		return false
	}
	if strings.HasPrefix(text, "https://") || strings.HasPrefix(text, "http://") {
		page, err := url.Parse(text)
		return err == nil && page.Hostname() != "" && page.User == nil
	}
	// These marks may stand in an address, but would mean something else in a mailto: link.
	mailbox, err := mail.ParseAddress(text)
	return err == nil && mailbox.Address == text && !strings.ContainsAny(text, "?#%/")
}

package settings_test

import (
	"testing"

	"daybook/internal/app/settings"
)

func TestAContactIsAMailboxOrAWebPage(t *testing.T) {
	const refused = "refused"
	for given, want := range map[string]string{
		" ann+daybook@example.org\n":      "ann+daybook@example.org",
		"mailto:ann@example.org":          "ann@example.org",
		"https://example.org/@ann?a=b":    "https://example.org/@ann?a=b",
		"":                                "",
		"example.org":                     refused,
		"javascript:alert(1)//a@b":        refused,
		"https://":                        refused,
		"https://ann:secret@example.org":  refused,
		"Ann <ann@example.org>":           refused,
		"ann@example.org,bob@example.org": refused,
		"ann@example.org?bcc=eve":         refused,
	} {
		var got string
		flags := settings.NewFlagSet("test")
		settings.Owner(flags, new(string), &got)
		if _, err := settings.Parse(flags, []string{"--contact", given}); err != nil {
			got = refused
		}
		if got != want {
			t.Errorf("%q gave %q, want %q", given, got, want)
		}
	}
}

package settings_test

import (
	"slices"
	"testing"
	"time"

	"daybook/internal/app/settings"
	"daybook/internal/play"
)

func parse(args ...string) (rules play.Rules, operands []string, err error) {
	flags := settings.NewFlagSet("test")
	settings.Rules(flags, &rules)
	settings.Site(flags, new(string), new(string))
	operands, err = settings.Parse(flags, args)
	return rules, operands, err
}

func TestAFlagBeatsItsVariableWhereverItStands(t *testing.T) {
	t.Setenv("DAYBOOK_ATTEMPTS", "not even a number")
	t.Setenv("DAYBOOK_MIN_TIME", "2s")
	t.Setenv("DAYBOOK_PUBLIC_URL", "")
	rules, operands, err := parse("code", "--attempts", "7", "-", "--", "--odd", "--name")
	if want := (play.Rules{Attempts: 7, MinTime: 2 * time.Second}); err != nil || rules != want {
		t.Errorf("got %+v, %v", rules, err)
	}
	if !slices.Equal(operands, []string{"code", "-", "--odd", "--name"}) {
		t.Errorf("operands %q", operands)
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for arg, want := range map[string]string{
		"--attempts=0":               `invalid value "0" for flag --attempts: give a whole number from 1 to 720`,
		"--min-time=3":               `invalid value "3" for flag --min-time: give a duration such as 3s or 500ms, or 0`,
		"--attempts":                 `flag needs an argument: --attempts`,
		"--atempts=3":                `there is no flag --atempts`,
		"--public-url=https://a.b/c": `invalid value "https://a.b/c" for flag --public-url: give a scheme and a host with no path, such as https://puzzles.example.org`,
	} {
		if _, _, err := parse(arg); err == nil || err.Error() != want {
			t.Errorf("%s: got %v", arg, err)
		}
	}
	t.Setenv("DAYBOOK_ATTEMPTS", "many")
	if _, _, err := parse(); err == nil || err.Error() != `invalid value "many" for DAYBOOK_ATTEMPTS: give a whole number from 1 to 720` {
		t.Errorf("got %v", err)
	}
}

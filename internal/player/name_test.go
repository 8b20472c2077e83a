package player_test

import (
	"strings"
	"testing"

	"daybook/internal/fault"
	"daybook/internal/player"
)

const family = "👨‍👩‍👧‍👦"

func TestNamesThatAreKeptAsTyped(t *testing.T) {
	for _, name := range []string{
		"", "李", "=1+1", "<b>Ann</b>", "محمد", "می\u200cخواهم", "अनुराधा", strings.Repeat(family, 24), "🏴󠁧󠁢󠁳󠁣󠁴󠁿", "👩🏽‍❤️‍💋‍👨🏿",
		"Scunthorpe", "Penistone", "Hancock", "Cockburn", "Dickens", "Dick Turpin", "Yamashita", "Shitij", "Cassandra", "Assange",
		"Titus", "Arsenal", "Analise", "Sussex", "Cummings", "Nigeria", "Niger", "Snigger", "Therapist", "Grape", "Spice", "Bob",
		"Nazir", "Pakistan", "Fukuda", "Wankel", "Agent 45", "Class 4B", "A. S. Byatt", "Room 455", "Annal", "Assess", "Rapper",
		"Kike García", "Wong Fuk Ming", "Jan De Cock", "Anal Shah", "Magna Cum Laude", "HarshitBagga", "WhoReads", "Slutsky",
		"Nick Cunningham", "Ann Slutkin", "The Blue Tits", "Pussy Willow", "M*A*S*H", "Chris***", "Marc**Tom", "*Sam*", "Marc Unterberg", "Иван Сорокин",
	} {
		if got, err := player.CleanName(name, player.MaxNameLength); got != name || err != nil {
			t.Errorf("%q gave %q, %v", name, got, err)
		}
	}
}

func TestNamesAreTrimmedAndNormalised(t *testing.T) {
	for typed, want := range map[string]string{"  Ann \u00a0 Lee\n": "Ann Lee", "Zoe\u0308": "Zoë", " \u3000 ": ""} {
		if got, err := player.CleanName(typed, player.MaxNameLength); got != want || err != nil {
			t.Errorf("%q gave %q, %v; want %q", typed, got, err, want)
		}
	}
}

func TestRefusedNamesAreToldWhy(t *testing.T) {
	for why, names := range map[string][]string{
		"up to 24 characters": {strings.Repeat("a", 500), strings.Repeat(family, 25)},
		"control":             {"a\u202eb", "\u2067a", "a\x00", "a\nb", "a\u2028b", "\x1b[31m", "\xff"},
		"accents":             {"q" + strings.Repeat("\u0301", 30)},
		"visible":             {"\u200b", "\u3164", "\u2800", "\u0301"},
		"not allowed": {
			"fuck", "xxFUCKERxx", "f u c k", "f.u.c.k", "fück", "ｆｕｃｋ", "fu\u200bck", "shiiit", "sh1t", "$hit", "BigShit",
			"shit99", "a cunt", "Wankers", "a55hole", "ShIt",
			"suck my dick", "suckmycock", "stupidcunt", "sonofabitch", "eatshit", "niggaz", "analsex", "pussies", "slutty",
			"blow job", "nig ger", "sh1t123", "fu\u0441k", "dickhead", "bullshit", "dumbass", "cocksucker", "whore",
			"f*ck", "F**king", "motherf#cker", "sh*t", "c*nts", "b*tch", "superslut", "slutface", "slutwife", "Blue Tits and tits",
		},
	} {
		for _, name := range names {
			if _, err := player.CleanName(name, player.MaxNameLength); !fault.Is(err, fault.BadName) || !strings.Contains(err.Error(), why) {
				t.Errorf("%q gave %v, want a message with %q", name, err, why)
			}
		}
	}
}

func FuzzCleanName(f *testing.F) {
	f.Add("  Zoe\u0308 " + family)
	f.Fuzz(func(t *testing.T, text string) {
		name, err := player.CleanName(text, player.MaxNameLength)
		if err != nil {
			return
		}
		if again, err := player.CleanName(name, player.MaxNameLength); again != name || err != nil {
			t.Errorf("%q cleaned to %q, and that to %q, %v", text, name, again, err)
		}
	})
}

package build

import (
	"encoding/json"
	"html/template"
	"regexp"
	"strings"

	"daybook/internal/puzzle"
	"daybook/internal/words"
)

// say words, for a template, a words.Message or else a key with its slots.
func (s *Site) say(what any, slots ...any) string {
	if key, isKey := what.(string); isKey {
		what = words.M(key, slots...)
	}
	return s.lang.Say(what.(words.Message))
}

// sayInMarkup is for a message that holds links or emphasis. It has no slots, so all of it is the catalogue's own.
func (s *Site) sayInMarkup(key string) template.HTML { return template.HTML(s.say(key)) }

var quotedKey = regexp.MustCompile(`"[a-z]\w*\.\w+"`)

// withMessages puts each message in the place of its key, so that a script carries just the messages that it names.
func (s *Site) withMessages(script string) string {
	return quotedKey.ReplaceAllStringFunc(script, func(literal string) string {
		if source, isKey := s.lang.Source(strings.Trim(literal, `"`)); isKey {
			return toJSON(source)
		}
		return literal
	})
}

// constants are what site/shared/constants.d.ts declares.
func (s *Site) constants() map[string]string {
	var games []map[string]any
	for _, game := range puzzle.Games {
		games = append(games, map[string]any{
			"id": game.ID, "name": s.say(game.Name), "short": s.say(game.Short), "today": s.say(game.Today),
			"home": game.Home, "countsGuesses": game.CountsGuesses,
		})
	}
	return map[string]string{"GAMES": toJSON(games), "LOCALE": toJSON(s.lang.Tag), "ROOT": `""`}
}

func toJSON(plain any) string {
	text, _ := json.Marshal(plain) // text, and maps and lists of it, always encode
	return string(text)
}

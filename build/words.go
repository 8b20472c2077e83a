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
func (e *edition) say(what any, slots ...any) string {
	if key, isKey := what.(string); isKey {
		what = words.M(key, slots...)
	}
	return e.lang.Say(what.(words.Message))
}

// sayInMarkup is for a message that holds links or emphasis. It has no slots, so all of it is the catalogue's own.
func (e *edition) sayInMarkup(key string) template.HTML { return template.HTML(e.say(key)) }

var quotedKey = regexp.MustCompile(`"[a-z]\w*\.\w+"`)

// withMessages puts each message in the place of its key, so that a script carries just the messages that it names.
func (e *edition) withMessages(script string) string {
	return quotedKey.ReplaceAllStringFunc(script, func(literal string) string {
		if source, isKey := e.lang.Source(strings.Trim(literal, `"`)); isKey {
			return toJSON(source)
		}
		return literal
	})
}

// constants are what site/shared/constants.d.ts declares.
func (e *edition) constants() map[string]string {
	var games []map[string]any
	for _, game := range puzzle.Games {
		games = append(games, map[string]any{
			"id": game.ID, "name": e.say(game.Name), "short": e.say(game.Short), "today": e.say(game.Today),
			"home": game.Home, "countsGuesses": game.CountsGuesses,
		})
	}
	return map[string]string{
		// As text, because esbuild would put a list in the first load even if only a later chunk reads it.
		"GAMES": toJSON(toJSON(games)),

		"LOCALE": toJSON(e.lang.Tag), "ROOT": toJSON(e.root), "WORKER": toJSON(e.workerPath()),
	}
}

func toJSON(plain any) string {
	text, _ := json.Marshal(plain) // text, and maps and lists of it, always encode
	return string(text)
}

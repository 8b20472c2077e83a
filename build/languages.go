package build

import (
	"bytes"
	"regexp"

	"daybook/internal/words"
)

// translation is a page in one of the site's languages.
type translation struct {
	Code, Name, Path string
	IsCurrent        bool
}

func (e *edition) translations(path string) (all []translation) {
	for _, other := range e.site.editions {
		all = append(all, translation{other.lang.Code, other.lang.Say(words.M("language.name")), other.root + path, other == e})
	}
	return all
}

var linkTag = regexp.MustCompile(`<a [^>]*>`)

// withOwnLinks keeps a page's links in its language, unless they name another. So neither a template nor a message
// needs to know where the language lives.
func (e *edition) withOwnLinks(page []byte) []byte {
	if e.root == "" {
		return page
	}
	return linkTag.ReplaceAllFunc(page, func(tag []byte) []byte {
		if bytes.Contains(tag, []byte(" hreflang=")) {
			return tag
		}
		return bytes.Replace(tag, []byte(` href="/`), []byte(` href="`+e.root+"/"), 1)
	})
}

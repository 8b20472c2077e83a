package build

import (
	"encoding/json"
	"fmt"
	"html/template"
	"sync"

	"daybook/site"
)

// digitStrokes gives the handwritten digits that the scripts also use: SVG paths of M and C commands in a 40×56 box.
var digitStrokes = sync.OnceValues(func() (strokes [10]string, err error) {
	body, err := site.FS.ReadFile("shared/digits.json")
	if err != nil {
		return strokes, err
	}
	err = json.Unmarshal(body, &strokes)
	return strokes, err
})

// digitSVG draws a digit, given as a number or a string, as a picture that screen readers skip.
func digitSVG(digit any) (template.HTML, error) {
	strokes, err := digitStrokes()
	if err != nil {
		return "", err
	}
	text := fmt.Sprint(digit)
	if len(text) != 1 || text[0] < '0' || text[0] > '9' {
		return "", fmt.Errorf("%q is not a digit", text)
	}
	return template.HTML(`<svg class="digit" viewBox="0 0 40 56" aria-hidden="true"><path d="` + strokes[text[0]-'0'] + `"/></svg>`), nil
}

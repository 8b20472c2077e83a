package build

import (
	"fmt"
	"html/template"
	"strconv"
)

// digitStrokes is the handwritten digits that the scripts also use: SVG paths in a 40×56 box.
type digitStrokes [10]string

// svg draws a digit, given as a number or a string, as a picture that screen readers skip.
func (d *digitStrokes) svg(digit any) (template.HTML, error) {
	n, err := strconv.Atoi(fmt.Sprint(digit))
	return template.HTML(`<svg class="digit" viewBox="0 0 40 56" aria-hidden="true"><path d="` + d[n] + `"/></svg>`), err
}

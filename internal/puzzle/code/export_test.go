package code

import "daybook/internal/words"

// TechniqueTitles gives the title of every technique by its id.
func TechniqueTitles() map[string]string {
	titles := map[string]string{whatIfID: words.M(wordings[whatIfID].title).Error()}
	for _, t := range techniques {
		titles[t.id] = words.M(wordings[t.id].title).Error()
	}
	return titles
}

package code

// TechniqueTitles gives the title of every technique by its id.
func TechniqueTitles() map[string]string {
	titles := map[string]string{whatIfID: whatIfTitle}
	for _, t := range techniques {
		titles[t.id] = t.title
	}
	return titles
}

package build

import "daybook/internal/code"

// example shows one kind of label against the code 042.
type example struct {
	Row []code.Clue
	Why string
}

func addHelp(s *Site) error {
	row := func(digits code.Code, why string) example {
		return example{[]code.Clue{code.Score(digits, code.Code{0, 4, 2})}, why}
	}
	s.addPage(page{
		Path: "/how-to-play/", View: "help/how-to-play", Nav: "/how-to-play/", Title: "How to play",
		Description: "The rules of the code puzzle, with an example of each clue, and how timing and ranking work.",
		Data: []example{
			row(code.Code{7, 1, 9}, "None of 7, 1 and 9 is in the code."),
			row(code.Code{5, 4, 8}, "4 is second, as it is in the code."),
			row(code.Code{2, 6, 3}, "2 is in the code, but it is not first."),
			row(code.Code{0, 9, 2}, "0 and 2 are both where they belong."),
			row(code.Code{4, 0, 7}, "4 and 0 are in the code, each somewhere else."),
			row(code.Code{0, 2, 5}, "0 is where it belongs, and 2 is somewhere else."),
		},
	})
	s.addPage(page{
		Path: "/404.html", View: "help/missing", Title: "Page not found", Unlisted: true,
		Description: "There is no page at this address.",
	})
	return nil
}

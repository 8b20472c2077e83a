package build

func addHelp(s *Site) error {
	s.addPage(page{
		Path: "/404.html", View: "help/missing", Title: "Page not found", Unlisted: true,
		Description: "There is no page at this address.",
	})
	return nil
}

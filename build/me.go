package build

func addMe(s *Site) error {
	s.addPage(page{
		Path: "/me/", View: "me/me", Title: "Your data",
		Description: "Move to another device with your recovery key, download your data, or delete it.",
	})
	s.addPage(page{
		Path: "/privacy/", View: "me/privacy", Title: "Privacy",
		Description: "What this site keeps about you, who can see it, and how to delete it.",
	})
	return nil
}

// Package site holds the templates, TypeScript and CSS that package build turns into pages.
package site

import "embed"

// FS is every folder here. Go leaves out names that begin with an underscore, which is how tests stay out.
//
//go:embed *
var FS embed.FS

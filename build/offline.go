package build

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
)

const (
	workerPath = "/sw.js"
	// A browser would otherwise ask for the worker again on every page. A day is the most that it allows.
	cacheForADay = "public, max-age=86400, s-maxage=60"
)

// kitFile is one file of the kit: the single download that site/offline/worker.ts unpacks into its cache.
type kitFile struct {
	Path string `json:"path"`
	Type string `json:"type"`
	Body string `json:"body"`
}

// addOffline must come after the sections that add the offline pages.
func addOffline(s *Site) error {
	paths, version, err := s.kitContents()
	if err != nil {
		return err
	}
	kitPath := fmt.Sprintf("%soffline-%X.json", assetDir, version[:4])
	s.addGenerated(kitPath, cacheForever, func() ([]byte, error) { return s.packKit(paths) })

	worker, err := s.newBundle("offline/worker.ts")
	if err != nil {
		return err
	}
	script := fmt.Appendf(nil, "const kitPath=%q;%s", kitPath, worker.files[worker.Path])
	s.addFile(workerPath, cacheForADay, script)
	return nil
}

// kitContents lists the offline pages and the assets that they use, with a hash that changes when any of them does.
// An asset's name stands for its content, so the packs need not be generated to know it.
func (s *Site) kitContents() (paths []string, version [sha256.Size]byte, err error) {
	var pages []byte
	for _, path := range s.offline {
		file, err := s.files[path]()
		if err != nil {
			return nil, version, err
		}
		paths, pages = append(paths, path), append(pages, file.Body...)
	}
	for _, v := range s.views {
		for _, b := range []*bundle{v.Script, v.Style} {
			if bytes.Contains(pages, []byte(b.Path)) {
				paths = slices.AppendSeq(paths, maps.Keys(b.files))
			}
		}
	}
	for path := range s.files {
		if strings.HasPrefix(path, packPrefix) {
			paths = append(paths, path)
		}
	}
	slices.Sort(paths)
	paths = slices.Compact(paths)
	return paths, sha256.Sum256(append(pages, strings.Join(paths, "\n")...)), nil
}

func (s *Site) packKit(paths []string) ([]byte, error) {
	kit := make([]kitFile, len(paths))
	for i, path := range paths {
		file, err := s.files[path]()
		if err != nil {
			return nil, err
		}
		kit[i] = kitFile{path, file.ContentType, string(file.Body)}
	}
	var body bytes.Buffer
	encoder := json.NewEncoder(&body)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(kit)
	return body.Bytes(), err
}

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

// A browser would otherwise ask for the worker again on every page. A day is the most that it allows.
const cacheForADay = "public, max-age=86400, s-maxage=60"

// workerPath is such as /sw.js or /sw-es.js. All lie at the top, where a browser keeps one worker, and so one language.
func (e *edition) workerPath() string { return "/sw" + strings.Replace(e.root, "/", "-", 1) + ".js" }

// kitFile is one file of the kit: the single download that site/offline/worker.ts unpacks into its cache.
type kitFile struct {
	Path string `json:"path"`
	Type string `json:"type"`
	Body string `json:"body"`
}

// addOffline must come after the sections that add the offline pages.
func addOffline(e *edition) error {
	paths, version, err := e.kitContents()
	if err != nil {
		return err
	}
	kitPath := fmt.Sprintf("%soffline-%X.json", e.assetDir(), version[:4])
	e.addGenerated(kitPath, cacheForever, func() ([]byte, error) { return e.packKit(paths) })

	worker, err := e.newBundle("offline/worker.ts")
	if err != nil {
		return err
	}
	script := fmt.Appendf(nil, "const kitPath=%q;%s", kitPath, worker.files[worker.Path])
	e.addFile(e.workerPath(), cacheForADay, script)
	return nil
}

// kitContents lists the offline pages and the assets that they use, with a hash that changes when any of them does.
// An asset's name stands for its content, so the packs need not be generated to know it.
func (e *edition) kitContents() (paths []string, version [sha256.Size]byte, err error) {
	var pages []byte
	for _, path := range e.offline {
		file, err := e.files[path]()
		if err != nil {
			return nil, version, err
		}
		paths, pages = append(paths, path), append(pages, file.Body...)
	}
	for _, v := range e.views {
		for _, b := range []*bundle{v.Script, v.Style} {
			if bytes.Contains(pages, []byte(b.Path)) {
				paths = slices.AppendSeq(paths, maps.Keys(b.files))
			}
		}
	}
	paths = slices.AppendSeq(paths, maps.Keys(packs))
	slices.Sort(paths)
	paths = slices.Compact(paths)
	return paths, sha256.Sum256(append(pages, strings.Join(paths, "\n")...)), nil
}

func (e *edition) packKit(paths []string) ([]byte, error) {
	kit := make([]kitFile, len(paths))
	for i, path := range paths {
		file, err := e.site.editionOf(path).files[path]()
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

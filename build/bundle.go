package build

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/evanw/esbuild/pkg/api"
)

// bundle is the output for one entry script or stylesheet.
type bundle struct {
	// Path is the entry's own file.
	Path string
	// Imports are the chunks that it needs before it can run.
	Imports []string
	// files holds those and the chunks that it loads on demand, by URL path.
	files map[string][]byte
}

// browsers are the oldest that have the dialog element and inert.
var browsers = []api.Engine{
	{Name: api.EngineChrome, Version: "102"},
	{Name: api.EngineFirefox, Version: "112"},
	{Name: api.EngineSafari, Version: "15.5"},
}

var loaders = map[string]api.Loader{".ts": api.LoaderTS, ".css": api.LoaderCSS, ".json": api.LoaderJSON}

// bundling lets one entry be built at a time, as building takes more memory than serving.
var bundling sync.Mutex

// addBundle builds an entry and registers its files.
func (e *edition) addBundle(entry string) (bundle, error) {
	bundling.Lock()
	defer bundling.Unlock()
	b, err := e.newBundle(entry)
	for path, body := range b.files {
		e.addFile(path, cacheForever, body)
	}
	return b, err
}

// newBundle builds one entry by itself. Built together, the pages would share
// many small chunks, and a request costs more than the bytes that sharing saves.
func (e *edition) newBundle(entry string) (bundle, error) {
	name := strings.ReplaceAll(strings.TrimSuffix(strings.TrimSuffix(entry, path.Ext(entry)), ".page"), "/", "-")
	result := api.Build(api.BuildOptions{
		EntryPoints:       []string{entry},
		EntryNames:        name + "-[hash]",
		ChunkNames:        "[name]-[hash]",
		Outdir:            "assets",
		Bundle:            true,
		Splitting:         true,
		Format:            api.FormatESModule,
		Engines:           browsers,
		Charset:           api.CharsetUTF8,
		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
		MinifySyntax:      true,
		Metafile:          true,
		Define:            e.constants(),
		Plugins:           []api.Plugin{e.sourceReader(entry)},
	})
	if problems := slices.Concat(result.Errors, result.Warnings); len(problems) > 0 {
		return bundle{}, errors.New(strings.Join(api.FormatMessages(problems, api.FormatMessagesOptions{}), ""))
	}

	var meta struct {
		Outputs map[string]struct {
			EntryPoint string
			Imports    []struct{ Path, Kind string }
		}
	}
	if err := json.Unmarshal([]byte(result.Metafile), &meta); err != nil {
		return bundle{}, fmt.Errorf("reading esbuild's report on %s: %w", entry, err)
	}
	b := bundle{files: map[string][]byte{}}
	for _, file := range result.OutputFiles {
		b.files[e.assetDir()+filepath.Base(file.Path)] = file.Contents
	}
	for output, about := range meta.Outputs {
		if about.EntryPoint != namespace+":"+entry {
			continue
		}
		b.Path = e.assetDir() + path.Base(output)
		for _, imported := range about.Imports {
			if imported.Kind == "import-statement" {
				b.Imports = append(b.Imports, e.assetDir()+path.Base(imported.Path))
			}
		}
	}
	// An entry that loads something on demand has left all its code in the one chunk that they share.
	if len(b.Imports) == 1 && string(b.files[b.Path]) == fmt.Sprintf("import%q;\n", "./"+path.Base(b.Imports[0])) {
		delete(b.files, b.Path)
		b.Path, b.Imports = b.Imports[0], nil
	}
	return b, nil
}

const namespace = "site"

// sourceReader makes esbuild read the site's source in place of the disk.
func (e *edition) sourceReader(entry string) api.Plugin {
	return api.Plugin{Name: namespace, Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: ".*"}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
			if strings.HasPrefix(args.Path, "data:") {
				return api.OnResolveResult{Path: args.Path, External: true}, nil
			}
			name := path.Join(path.Dir(args.Importer), args.Path)
			if _, known := loaders[path.Ext(name)]; !known {
				name += ".ts"
			}
			if args.Path == entry {
				name = entry
			}
			return api.OnResolveResult{Path: name, Namespace: namespace, PluginData: args.Kind}, nil
		})
		build.OnLoad(api.OnLoadOptions{Filter: ".*"}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
			// A script gets a stylesheet as text, so that styles which it loads on demand cost no request of their own.
			if path.Ext(args.Path) == ".css" && args.PluginData == api.ResolveJSImportStatement {
				style, err := e.newBundle(args.Path)
				return api.OnLoadResult{Contents: new(string(style.files[style.Path])), Loader: api.LoaderText}, err
			}
			body, err := fs.ReadFile(e.source, args.Path)
			// What is loaded on demand imports the entry. Otherwise esbuild would cut the first load into two requests.
			if args.PluginData == api.ResolveJSDynamicImport {
				body = fmt.Appendf(body, "\nimport %q;", entry)
			}
			return api.OnLoadResult{Contents: new(e.withMessages(string(body))), Loader: loaders[path.Ext(args.Path)]}, err
		})
	}}
}

version: "2"
run:
  allow-parallel-runners: true
linters:
  default: standard
  enable: [bodyclose, copyloopvar, errorlint, gocritic, intrange, misspell, modernize, nilerr, nolintlint, revive, unconvert, unparam, usestdlibvars]
  settings:
    misspell:
      ignore-rules: [cancelled]
    staticcheck:
      # Error messages are whole sentences where a player reads them.
      checks: [all, -ST1005]
      dot-import-whitelist: [daybook/internal/app/apptest]
    revive:
      enable-default-rules: true
      rules:
        - name: error-strings
          disabled: true
        - name: dot-imports
          arguments: [{ allowedPackages: [daybook/internal/app/apptest] }]
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [daybook]

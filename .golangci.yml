version: "2"
run:
  allow-parallel-runners: true
linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - gochecknoglobals
    - gochecknoinits
    - gocritic
    - intrange
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    misspell:
      mode: restricted
    nolintlint:
      require-explanation: true
      require-specific: true
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    depguard:
      rules:
        sdl-stays-at-the-edge:
          files: ["$all", "!**/render/*.go", "!**/audio/*.go", "!**/internal/window/*.go", "!**/main.go"]
          deny:
            - { pkg: github.com/veandco/go-sdl2, desc: "only render, audio and window use SDL" }
            - { pkg: minesweeper/render, desc: it needs SDL }
            - { pkg: minesweeper/audio, desc: it needs SDL }
            - { pkg: minesweeper/internal/window, desc: it needs SDL }
        game-stands-alone:
          files: ["**/game/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd]
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [minesweeper]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0

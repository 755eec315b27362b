version: "2"

run:
  timeout: 15m

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - revive
    - unconvert
    - usetesting
  settings:
    depguard:
      rules:
        internal:
          files: ["**/internal/**"]
          deny:
            - { pkg: logictree/starter, desc: imports point downward }
            - { pkg: logictree/worker, desc: imports point downward }
            - { pkg: logictree/workflows, desc: imports point downward }
            - { pkg: logictree/activities, desc: imports point downward }
        domain:
          files: ["**/internal/**", "!**/internal/engine/**"]
          deny:
            - { pkg: go.temporal.io, desc: the domain is free of Temporal }
        activities:
          files: ["**/activities/**"]
          deny:
            - { pkg: logictree/workflows, desc: imports point downward }
        server:
          files: ["!**/internal/engine/**"]
          deny:
            - { pkg: go.temporal.io/server, desc: it makes every link slow }
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [logictree]

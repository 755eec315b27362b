PREFIX  ?= $(HOME)/.local
PAPER   ?= examples/paper.pdf
VERSION := $(shell git describe --tags --always --dirty 2>/dev/null || echo unknown)
LDFLAGS := -s -w -X logictree/starter.release=$(VERSION)
ARCHIVE := logictree-$(VERSION)-$(shell go env GOOS)-$(shell go env GOARCH)

.PHONY: build test lint bench soak demo install dist clean

build:
	go build -ldflags '$(LDFLAGS)' -o bin/logictree .
	go build -o bin/modelsim ./internal/modelsim/cmd

test:
	go test ./...

lint:
	go vet ./...
	golangci-lint run
	workflowcheck ./workflows/...

# Needs LOGICTREE_TEST_DATA; see docs/performance.md.
bench: build
	go run ./internal/bench $(ARGS)

# See docs/deploy.md.
soak: build
	go run ./internal/soak $(ARGS)

# Drafts the example, or PAPER, with a small real model on this machine.
demo: build
	scripts/get-ollama .
	env -u OPENAI_BASE_URL -u TEMPORAL_ADDRESS -u MILVUS_ADDRESS -u LOGICTREE_EMBEDDING_MODEL -u LOGICTREE_EMBEDDING_BASE_URL \
		bin/logictree draft "$(PAPER)" --model HuggingFaceTB/SmolLM2-1.7B-Instruct --length 1500

install: build
	install -d "$(PREFIX)/bin"
	install bin/logictree "$(PREFIX)/bin/logictree"
	-scripts/get-ollama "$(PREFIX)"

dist: build
	rm -rf dist/$(ARCHIVE)
	mkdir -p dist/$(ARCHIVE)/bin
	cp bin/logictree dist/$(ARCHIVE)/bin
	cp -R README.md CHANGELOG.md LICENSE docs examples dist/$(ARCHIVE)
	tar -C dist -czf dist/$(ARCHIVE).tar.gz $(ARCHIVE)
	rm -rf dist/$(ARCHIVE)

clean:
	rm -rf bin dist

# Stamp builds with their commit, even where GOFLAGS turns that off.
BUILD := CGO_ENABLED=0 go build -buildvcs=auto -trimpath
PLATFORMS := linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64 windows-arm64
GOLANGCI_LINT ?= golangci-lint
GAMES ?= 300
SEED ?= 1

.PHONY: build demo test race lint soak fuzz bench dist clean

build:
	$(BUILD) -o nerdle ./cmd/nerdle

demo: build
	@sh .ci/install-browser
	./nerdle play --practice

test:
	@sh .ci/install-browser --display
	go test ./...

# The race detector needs a C compiler. -short leaves out the longest sums.
race:
	@sh .ci/install-browser --display
	CGO_ENABLED=1 go test -race -short -p 1 -timeout 40m ./...

lint:
	@unformatted=$$(gofmt -l .); test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; exit 1; }
	go build ./...
	for os in linux darwin windows; do GOOS=$$os go vet ./... || exit 1; done
	$(GOLANGCI_LINT) run ./...

soak:
	@sh .ci/install-browser
	go test ./player/browser -run '^TestSoak$$' -count 1 -timeout 3h -v -soak.games $(GAMES) -soak.seed $(SEED)

fuzz:
	for target in dict:Equation config:Settings internal/hint:Rows internal/history:Record player/browser:Snapshot; do \
		go test ./$${target%:*} -run '^$$' -fuzz Fuzz$${target#*:} -fuzztime 30s -fuzzminimizetime 1s || exit 1; done

bench:
	@sh .ci/install-browser
	GOMAXPROCS=1 go test -run '^$$' -bench . ./dict ./solver
	for cores in 1 2; do GOMAXPROCS=$$cores go test -run '^$$' -bench 'Rank|Bench$$' -benchtime 10x ./solver/study || exit 1; done
	go test -run '^$$' -bench . -benchtime 3x ./internal/history
	go test -run '^$$' -bench . -benchtime 21x ./player/browser
	go test -run '^$$' -bench . -benchtime 5x ./cmd/nerdle

dist:
	rm -rf dist
	@set -e; for platform in $(PLATFORMS); do \
		name=nerdle-$$platform; echo "dist/$$name"; mkdir -p dist/$$name; \
		GOOS=$${platform%-*} GOARCH=$${platform#*-} $(BUILD) -ldflags '-s -w' -o dist/$$name/ ./cmd/nerdle; \
		cp -R LICENSE README.md docs dist/$$name/; \
		case $$platform in \
			windows-*) (cd dist && zip -qr $$name.zip $$name) ;; \
			*) tar -C dist -czf dist/$$name.tar.gz $$name ;; \
		esac; \
		rm -r dist/$$name; \
	done
	cd dist && if command -v sha256sum >/dev/null; then sha256sum nerdle-*; else shasum -a 256 nerdle-*; fi > SHA256SUMS

clean:
	rm -rf nerdle dist

# Each target first installs the system packages that it needs and that are missing.
BIN := bin/mergekeep$(shell go env GOEXE)

.PHONY: run build test gallery lint clean

# Play. `make run ARGS="play --mode classic"` passes arguments.
run: build
	@if bash .ci/has-display; then $(BIN) $(ARGS); else \
		echo "There is no display to play on, so rendering the gallery instead." >&2; \
		$(MAKE) --no-print-directory gallery; fi

build:
	@bash .ci/packages build
	go build -o $(BIN) ./cmd/mergekeep

# Tests move the pointer and type, so on Linux they never get the real display.
test:
	@bash .ci/packages build headless test
	bash .ci/headless go test $(TESTFLAGS) ./...

# Draw every screen and beat into gallery/.
gallery: build
	@bash .ci/has-display || bash .ci/packages headless
	$(shell bash .ci/has-display || echo bash .ci/headless) $(BIN) render gallery --force -o gallery/

lint:
	@bash .ci/packages build lint
	@bash .ci/lint

clean:
	rm -rf bin gallery

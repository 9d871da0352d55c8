# Each target first installs the system packages that it needs and that are missing.
BIN := bin/mergekeep$(shell go env GOEXE)

.PHONY: run build test gallery highlight lint clean

# Play. `make run ARGS="play --mode classic"` passes arguments.
run: build
	@if bash .ci/has-display; then $(BIN) $(ARGS); else \
		echo "There is no display to play on, so rendering the gallery and a highlight instead." >&2; \
		$(MAKE) --no-print-directory gallery highlight; fi

build:
	@bash .ci/packages build
	go build -o $(BIN) ./cmd/mergekeep

# Tests move the pointer and type, so on Linux they never get the real display.
test:
	@bash .ci/packages build headless video test
	bash .ci/headless go test $(TESTFLAGS) ./...

# Draw every screen and beat into gallery/.
gallery: build
	@bash .ci/has-display || bash .ci/packages headless
	$(shell bash .ci/has-display || echo bash .ci/headless) $(BIN) render gallery --force -o gallery/

# Let a bot play, and export its best moment into gallery/.
highlight: build
	@bash .ci/packages video $(shell bash .ci/has-display || echo headless)
	@mkdir -p gallery
	$(BIN) sim --seed 2 --minutes 12 --force --record gallery/run.mkreplay
	$(shell bash .ci/has-display || echo bash .ci/headless) $(BIN) render replay gallery/run.mkreplay \
		--highlight 1 --size 640x360 --fps 15 --force -o gallery/highlight.mp4

lint:
	@bash .ci/packages build lint
	@bash .ci/lint

clean:
	rm -rf bin gallery

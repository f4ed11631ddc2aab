# The WebAssembly build, and the web application that uses it.

PORT ?= 8000
BOARD := node_modules/cm-chessboard
EXPORTS = $(addprefix _,$(sort $(shell grep -o 'enroque_[a-z_]*' engine/library/enroque.h)) malloc free)

.PHONY: wasm web serve

wasm: ## build build/wasm/enroque.js and enroque.wasm; needs emscripten
	@command -v emcc >/dev/null || { echo "emcc was not found: install emscripten." >&2 && exit 1; }
	@mkdir -p build/include && cp -p "$$(echo '#include <xxhash.h>' | cc $(BREW:%=-I%/include) -M -E - | grep -o '[^ ]*/xxhash.h')" build/include
	@$(MAKE) --no-print-directory FLAVOUR=wasm CC=emcc ARCH=-msimd128 THREADS= CFLAGS='-O3 -flto' CPPFLAGS=-Ibuild/include \
		BREW= FATHOM=none ZSTD=none LEVELS= build/wasm/enroque.js

# Asyncify lets a search pause for the worker's messages, with neither threads nor shared memory.
# Debian's emscripten keeps its modules where only Debian's Node.js looks by itself.
$(BUILD)/enroque.js: $(LIBRARY_OBJECTS) web/worker.js
	@echo "link $@"
	@NODE_PATH=/usr/share/nodejs $(CC) $(ARCH) $(CFLAGS) -o $@ $(LIBRARY_OBJECTS) -lworkerfs.js --extern-post-js web/worker.js \
		-sMODULARIZE -sEXPORT_NAME=createEnroqueModule -sENVIRONMENT=worker,node -sWASM_BIGINT \
		-sASYNCIFY -sASYNCIFY_STACK_SIZE=1048576 -sTOTAL_STACK=8MB -sINITIAL_MEMORY=64MB -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH \
		-sEXPORTED_FUNCTIONS=$(subst $(space),$(comma),$(EXPORTS)) -sEXPORTED_RUNTIME_METHODS=FS,UTF8ToString,addFunction,Asyncify,HEAPU8

node_modules/.package-lock.json: package-lock.json
	npm ci

web: wasm node_modules/.package-lock.json ## build the web application in build/web/; needs emscripten and Node.js
	@rm -rf build/web && mkdir -p build/web
	@npx esbuild web/app.js web/app.css --bundle --minify --log-level=warning --outdir=build/web
	@cp web/index.html web/icon.svg build/wasm/enroque.js build/wasm/enroque.wasm $(BOARD)/assets/pieces/standard.svg \
		$(BOARD)/assets/extensions/arrows/arrows.svg $(BOARD)/assets/extensions/markers/markers.svg build/web
	@cp $(BOARD)/LICENSE build/web/cm-chessboard-license.txt
	@cd build/web && files=$$(echo *) && npx esbuild ../../web/service_worker.js --log-level=warning --outfile=service_worker.js \
		--define:FILES="'$$files'" --define:VERSION="'$$(cat $$files | cksum)'"

serve: web ## build the web application, and serve it on localhost
	@npx esbuild --servedir=build/web --serve=127.0.0.1:$(PORT)

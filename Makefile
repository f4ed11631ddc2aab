# "make help" lists the targets. Each FLAVOUR keeps its objects in its own folder under build/.
# It must work with make 3.81, which macOS ships.

MACHINE := $(shell $(CC) -dumpmachine)
SYSTEM := $(if $(findstring mingw,$(MACHINE))$(findstring windows,$(MACHINE)),windows,posix)
SUFFIX := $(if $(filter windows,$(SYSTEM)),.exe)
IS_CLANG := $(findstring clang,$(shell $(CC) --version))

FLAVOUR ?= $(if $(MPI),mpi,native)
EXE ?= enroque
TUNE_EXE ?= enroque-tune
override EXE := $(EXE:.exe=)$(SUFFIX)
override TUNE_EXE := $(TUNE_EXE:.exe=)$(SUFFIX)
EVALFILE ?= eval/default.net
TEST_NET ?= tests/support/fixed.net
system_or_none = $(if $(shell CC='$(CC)' CPPFLAGS='$(CPPFLAGS)' LDFLAGS='$(LDFLAGS) $(if $(SUFFIX),-static)' \
	sh scripts/packages has $(1) && echo yes),system,none)
# "system", "none", or the folder of Fathom's source.
ifndef FATHOM
FATHOM := $(call system_or_none,fathom)
endif
# "system" or "none".
ifndef ZSTD
ZSTD := $(call system_or_none,zstd)
endif
PREFIX ?= /usr/local
THREADS := -pthread
# Generic tuning, and no vectors made of neighbouring scalars, measured fastest: boards are read right after they are written.
ARCH ?= $(if $(filter arm64-% aarch64-%,$(MACHINE)),-mcpu=native,-march=native -mtune=generic)
CFLAGS ?= -O3 -fno-tree-slp-vectorize $(if $(IS_CLANG),-flto,-flto=auto)

BUILD := build/$(FLAVOUR)
BREW := $(if $(shell command -v brew 2>/dev/null),$(shell brew --prefix))
LANGUAGE := -std=c17 -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 $(if $(SUFFIX),-D_POSIX_THREAD_SAFE_FUNCTIONS) -I. $(BREW:%=-I%/include) $(if $(TUNING),-DTUNING) \
	$(if $(filter system,$(ZSTD)),-DWITH_ZSTD) \
	$(if $(filter-out none,$(FATHOM)),-DWITH_FATHOM) $(patsubst %,-isystem %/src,$(filter-out system none,$(FATHOM)))
WARNINGS := -Wall -Wextra -Wshadow -Wformat=2 -Wundef -Wstrict-prototypes -Wmissing-prototypes -Wvla
# Each game lays its own struct over a State, which strict aliasing forbids.
# Windows does not align the stack for AVX, though gcc assumes so.
CODE := $(ARCH) -fno-strict-aliasing $(if $(SUFFIX),$(if $(IS_CLANG),,-mcmodel=small -Xassembler -muse-unaligned-vector-move)) $(THREADS)
COMPILE := $(CC) $(LANGUAGE) $(WARNINGS) $(CODE) $(CPPFLAGS) $(CFLAGS) $(PROFILE)
LINK := $(CC) $(CODE) $(CFLAGS) $(PROFILE) $(LDFLAGS) $(BREW:%=-L%/lib) $(if $(SUFFIX),-static -Xlinker --stack=8388608)
LIBRARIES := $(if $(filter system,$(FATHOM)),-lfathom) $(if $(filter system,$(ZSTD)),-lzstd) -lm

space := $() $()
comma := ,
sources_in = $(filter-out base/$(if $(SUFFIX),posix,windows)/%,$(sort $(shell find $(1) -name '*.c' ! -name main.c)))
objects_of = $(patsubst %.c,$(BUILD)/%.o,$(1))
FOLDERS := base boards tt optim perft eval search coach engine tune tests
CORE := $(call sources_in,base boards tt perft eval search)
ENGINE := $(call sources_in,optim coach engine)
TUNE := $(call sources_in,optim tune)
TESTS := $(call sources_in,tests)
FUZZER := $(filter-out tests/fuzz/seeds.c,$(wildcard tests/fuzz/*.c))
SAMPLES := $(patsubst tests/%,build/%,$(patsubst %.gz,%,$(wildcard tests/samples/*)))
SOURCES := $(sort $(CORE) $(ENGINE) $(TUNE) engine/main.c tune/main.c)
FORMATTED = $(shell find $(FOLDERS) -name '*.[ch]')
# Objects that every program takes, and that are not made from our C.
FOREIGN := $(if $(filter-out system none,$(FATHOM)),$(BUILD)/fathom.o) $(if $(SUFFIX),$(BUILD)/manifest.o)

.PHONY: all run test check fuzz pgo guided tuning dist install uninstall compare gauntlet format lint types clean help FORCE

all: $(EXE) $(TUNE_EXE) ## build both programs for this processor

ALL_CORES = $(if $(findstring j,$(MAKEFLAGS)),,-j$(shell getconf _NPROCESSORS_ONLN))
run: ## install what is missing, build with a profile where that works, and start the engine
	@scripts/packages install xxhash
	@scripts/packages install fathom || echo "Going on without tablebases." >&2
	@scripts/packages install zstd || echo "Going on without .zst files." >&2
	@$(MAKE) --no-print-directory $(ALL_CORES) FLAVOUR=pgo guided GOALS=$(EXE) >&2 || \
		{ echo "Going on without a profile." && $(MAKE) --no-print-directory $(ALL_CORES) $(EXE); } >&2
	@$(abspath $(EXE))

test: ## install what is missing, build, and run the tests
	@scripts/packages install xxhash criterion
	@scripts/packages install fathom || echo "Going on without tablebases." >&2
	@scripts/packages install zstd || echo "Going on without .zst files." >&2
	@$(MAKE) --no-print-directory all check

check: $(BUILD)/run-tests $(SAMPLES)
	$(BUILD)/run-tests --timeout 300 $(TEST_FLAGS)

fuzz: $(SAMPLES) ## run each parser under libFuzzer for ten minutes; needs clang
	@$(MAKE) --no-print-directory FLAVOUR=fuzz CC=clang build/fuzz/fuzzer \
		CFLAGS="-O2 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all \
		-fsanitize-coverage-ignorelist=tests/fuzz/unguided.txt"
	scripts/fuzz $(abspath build/fuzz/fuzzer)

pgo: ## build both programs, guided by a profile of "bench"
	@$(MAKE) --no-print-directory FLAVOUR=pgo guided GOALS=all

# Profile-guided optimisation (PGO) of GOALS. It fails where the compiler cannot profile, or its programs cannot run here.
PROFILES := $(abspath $(BUILD))/profiles
guided: $(BUILD)/profiles/made
	@$(MAKE) --no-print-directory $(GOALS) \
		PROFILE="-fprofile-use=$(PROFILES) $(if $(IS_CLANG),-Wno-profile-instr-unprofiled,-fprofile-partial-training -Wno-missing-profile)"

$(BUILD)/profiles/made: $(BUILD)/profile-flags $(subst $(space),\ ,$(EVALFILE)) \
		$(shell find $(filter-out tests tune,$(FOLDERS)) -name '*.[ch]' -o -name '*.def' -o -name '*.weights')
	@rm -rf $(@D)
	@$(MAKE) --no-print-directory LEVELS= PROFILE=-fprofile-generate=$(PROFILES) EXE=$(BUILD)/profiled $(BUILD)/profiled$(SUFFIX)
	$(BUILD)/profiled$(SUFFIX) bench >/dev/null
	$(if $(IS_CLANG),$(if $(findstring apple,$(MACHINE)),xcrun) llvm-profdata merge -o $(@D)/default.profdata $(@D)/*.profraw)
	@touch $@

tuning: ## build build/tuning/enroque, whose search parameters and switches are options
	@$(MAKE) --no-print-directory FLAVOUR=tuning TUNING=1 EXE=build/tuning/enroque build/tuning/enroque$(SUFFIX)

dist: ## pack static programs for Linux, Windows and arm64 into build/dist/
	+@scripts/dist $(SYSTEMS)

# It takes the programs as they are, so that a profile-guided build is not replaced by a plain one.
install: $(if $(and $(wildcard $(EXE)),$(wildcard $(TUNE_EXE))),,all) $(if $(SUFFIX),,install-library) ## copy the programs, the library and the man pages under DESTDIR and PREFIX
	install -d "$(DESTDIR)$(PREFIX)/bin" "$(DESTDIR)$(PREFIX)/share/man/man6"
	install -m 755 $(EXE) $(TUNE_EXE) "$(DESTDIR)$(PREFIX)/bin"
	install -m 644 docs/enroque.6 docs/enroque-tune.6 "$(DESTDIR)$(PREFIX)/share/man/man6"

uninstall: uninstall-library ## remove them again
	rm -f $(foreach file,bin/$(notdir $(EXE)) bin/$(notdir $(TUNE_EXE)) share/man/man6/enroque.6 \
		share/man/man6/enroque-tune.6,"$(DESTDIR)$(PREFIX)/$(file)")

compare: $(EXE) ## measure speed against Stockfish, in alternating runs
	scripts/compare $(abspath $(EXE))

gauntlet: $(EXE) ## play Glaurung, Ethereal and Stockfish through fastchess or cutechess-cli
	scripts/gauntlet $(abspath $(EXE))

format: ## lay out the code
	@clang-format -i $(FORMATTED)

lint: $(addprefix lint/,$(shell find $(FOLDERS) -name '*.c')) ## check the layout, the folders' layers, and run clang-tidy
	@clang-format --dry-run -Werror $(FORMATTED)
	scripts/check-layers

lint/base/windows/%: ARCH := --target=x86_64-w64-mingw32
lint/%: FORCE
	@findings=$$(clang-tidy --quiet $* -- $(LANGUAGE) $(ARCH) 2>&1) || { echo "$*: $$findings"; exit 1; }

# In C an enum's constants are plain ints, so new clangs' C++ rule against mixing them with floats finds no fault.
types: ## check the source strictly, with warnings as errors
	@$(COMPILE) -Wconversion $(if $(IS_CLANG),-Wno-enum-float-conversion) -Wpedantic -Werror -fsyntax-only $(SOURCES)

clean: ## remove all that was built
	rm -rf build $(EXE) $(TUNE_EXE)

help: ## show this list
	@awk -F ':.*## ' '/^[a-z]*:.*## / { printf "%-12s%s\n", $$1, $$2 }' Makefile scripts/*.mk

ENGINE_OBJECTS := $(call objects_of,$(CORE) $(ENGINE) engine/main.c)
TUNE_OBJECTS := $(call objects_of,$(CORE) $(TUNE) tune/main.c)
ifdef LEVELS
include scripts/portable.mk
else
$(EXE): $(ENGINE_OBJECTS)
$(TUNE_EXE): $(TUNE_OBJECTS)
endif
$(BUILD)/run-tests: $(call objects_of,$(filter-out eval/embedded.c,$(sort $(CORE) $(ENGINE) $(TUNE) $(TESTS)))) $(BUILD)/test-net.o
$(BUILD)/run-tests: LIBRARIES += -lcriterion
$(BUILD)/fuzzer: $(call objects_of,$(sort $(CORE) $(ENGINE) $(TUNE) $(FUZZER)))
$(BUILD)/fuzzer: LIBRARIES += -fsanitize=fuzzer

# MPI=1 lets enroque-tune spread over machines. Only one file knows of it.
ifdef MPI
# Debian calls its chosen library "mpi"; elsewhere each has its own name.
MPI_PACKAGE ?= $(firstword $(foreach name,mpi ompi-c mpich,$(shell pkg-config --exists $(name) && echo $(name))))
MPI_FOUND := $(or $(MPI_PACKAGE),$(error MPI=1 needs pkg-config, and Open MPI or MPICH))
$(TUNE_EXE) $(BUILD)/run-tests: LIBRARIES += $(shell pkg-config --libs $(MPI_FOUND))
$(BUILD)/tune/cluster.o: OWN_FLAGS := -DWITH_MPI $(shell pkg-config --cflags $(MPI_FOUND))
endif

include scripts/library.mk scripts/web.mk

$(filter-out build/%,$(EXE) $(TUNE_EXE)): build/flavour
$(EXE) $(TUNE_EXE) $(BUILD)/run-tests $(BUILD)/fuzzer: $(FOREIGN)
	@echo "link $@"
	@$(LINK) -o $@ $(filter %.o,$^) $(LIBRARIES)

$(BUILD)/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	@echo "compile $<"
	@$(COMPILE) $(OWN_FLAGS) $(if $(filter %/embedded.c,$<),-fno-lto -DNET_FILE='"$(EVALFILE)"') -MMD -MP -c -o $@ $<

# The tests' built-in net never changes, so that no better net can break them. tests/eval/nnue/shipped_net.c tests the real one.
$(BUILD)/test-net.o: eval/embedded.c eval/default.weights $(TEST_NET) $(BUILD)/net $(BUILD)/flags
	@$(COMPILE) -fno-lto -DNET_FILE='"$(TEST_NET)"' -c -o $@ $<

build/samples/%: tests/samples/%
	@mkdir -p $(@D) && cp $< $@
build/samples/%: tests/samples/%.gz
	@mkdir -p $(@D) && gzip -dc $< > $@

$(BUILD)/eval/embedded.o: $(subst $(space),\ ,$(EVALFILE)) $(BUILD)/net
$(BUILD)/eval/othello/embedded.o: eval/othello/default.patterns
$(BUILD)/coach/page/embedded.o: $(wildcard coach/page/*.css coach/page/*.js)
$(filter %/embedded.o,$(call objects_of,$(CORE))): $(BUILD)/%/embedded.o: %/default.weights

$(BUILD)/fathom.o: $(FATHOM)/src/tbprobe.c $(BUILD)/flags
	@$(CC) -std=gnu11 -O2 -w -DTB_NO_HW_POP_COUNT -I$(<D) -c -o $@ $<

$(BUILD)/manifest.o: base/windows/program.rc base/windows/program.manifest $(BUILD)/flags
	@$(firstword $(shell command -v $(MACHINE)-windres 2>/dev/null) windres) -o $@ $<

# These are rewritten only when they change, which then rebuilds all that depends on them.
remember = mkdir -p $(@D); echo '$(1)' | cmp -s - $@ || echo '$(1)' > $@
$(BUILD)/flags: FORCE
	@CC='$(CC)' CPPFLAGS='$(CPPFLAGS)' sh scripts/packages require xxhash
	@$(call remember,$(COMPILE) $(LDFLAGS))
$(BUILD)/profile-flags: FORCE
	@$(call remember,$(CC) $(LANGUAGE) $(CODE) $(CPPFLAGS) $(CFLAGS))
$(BUILD)/net: FORCE
	@$(call remember,$(EVALFILE) $(TEST_NET))
build/flavour: FORCE
	@$(call remember,$(FLAVOUR))

-include $(patsubst %.c,$(BUILD)/%.d,$(SOURCES) $(TESTS) $(FUZZER))

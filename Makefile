# "make help" lists the targets. Each FLAVOUR keeps its objects in its own folder under build/.

FLAVOUR ?= $(if $(MPI),mpi,native)
EXE ?= enroque
TUNE_EXE ?= enroque-tune
# Generic tuning, and no vectors made of neighbouring scalars, measured fastest: boards are read right after they are written.
ARCH ?= $(if $(filter arm64 aarch64,$(shell uname -m)),-mcpu=native,-march=native -mtune=generic)
CFLAGS ?= -O3 -fno-tree-slp-vectorize $(LTO)
LTO := $(if $(findstring clang,$(shell $(CC) --version)),-flto,-flto=auto)

BUILD := build/$(FLAVOUR)
LANGUAGE := -std=c17 -D_GNU_SOURCE -I. $(if $(shell command -v brew),-I$(shell brew --prefix)/include)
WARNINGS := -Wall -Wextra -Wshadow -Wformat=2 -Wundef -Wstrict-prototypes -Wmissing-prototypes -Wvla
COMPILE := $(CC) $(LANGUAGE) $(WARNINGS) $(ARCH) -pthread $(CPPFLAGS) $(CFLAGS)
LINK := $(CC) $(ARCH) -pthread $(CFLAGS) $(LDFLAGS) $(if $(shell command -v brew),-L$(shell brew --prefix)/lib)

sources_in = $(sort $(shell find $(1) -name '*.c' ! -name main.c))
objects_of = $(patsubst %.c,$(BUILD)/%.o,$(1))
CORE := $(call sources_in,base boards tt perft eval search)
ENGINE := $(call sources_in,engine)
TUNE := $(call sources_in,optim tune)
TESTS := $(call sources_in,tests)
SOURCES := $(CORE) $(ENGINE) $(TUNE) engine/main.c tune/main.c
FORMATTED = $(shell find base boards tt optim perft eval search engine tune tests -name '*.[ch]')

.PHONY: all run test check tuning compare gauntlet format lint types clean help FORCE

all: $(EXE) $(TUNE_EXE) ## build both programs for this processor

run: ## install what is missing, build, and start the engine
	@scripts/packages install xxhash
	@$(MAKE) --no-print-directory $(EXE) >&2
	@$(abspath $(EXE))

test: ## install what is missing, build, and run the tests
	@scripts/packages install xxhash criterion
	@$(MAKE) --no-print-directory all check

check: $(BUILD)/run-tests
	$(BUILD)/run-tests --timeout 300 $(TEST_FLAGS)

tuning: ## build build/tuning/enroque, whose search parameters and switches are options
	@$(MAKE) --no-print-directory FLAVOUR=tuning CPPFLAGS=-DTUNING EXE=build/tuning/enroque build/tuning/enroque

compare: $(EXE) ## measure speed against Stockfish, in alternating runs
	scripts/compare $(abspath $(EXE))

gauntlet: $(EXE) ## play Glaurung, Ethereal and Stockfish through fastchess or cutechess-cli
	scripts/gauntlet $(abspath $(EXE))

format: ## lay out the code
	@clang-format -i $(FORMATTED)

lint: $(patsubst %,lint/%,$(SOURCES) $(TESTS)) ## check the layout, the folders' layers, and run clang-tidy
	@clang-format --dry-run -Werror $(FORMATTED)
	scripts/check-layers

lint/%: FORCE
	@clang-tidy --quiet $* -- $(LANGUAGE) $(ARCH) 2>&1 | { ! grep -v 'warnings\? generated'; }

types: ## check the source strictly, with warnings as errors
	@$(COMPILE) -Wconversion -Wpedantic -Werror -fsyntax-only $(SOURCES)

clean: ## remove all that was built
	rm -rf build $(EXE) $(TUNE_EXE)

help: ## show this list
	@sed -n 's/^\([a-z]*\):.*## /\1\t/p' Makefile | expand -t 12

$(EXE): $(call objects_of,$(CORE) $(ENGINE) engine/main.c)
$(TUNE_EXE): $(call objects_of,$(CORE) $(TUNE) tune/main.c)
$(BUILD)/run-tests: $(call objects_of,$(CORE) $(ENGINE) $(TUNE) $(TESTS))
$(BUILD)/run-tests: LIBRARIES := -lcriterion

# MPI=1 lets enroque-tune spread over machines. Only one file knows of it.
ifdef MPI
MPI_COMPILE := -DWITH_MPI $(or $(shell pkg-config --cflags mpi),$(error MPI=1 needs pkg-config and an MPI library))
$(TUNE_EXE) $(BUILD)/run-tests: LIBRARIES += $(shell pkg-config --libs mpi)
$(BUILD)/tune/cluster.o: private COMPILE += $(MPI_COMPILE)
endif

$(filter-out build/%,$(EXE) $(TUNE_EXE)): build/flavour
$(EXE) $(TUNE_EXE) $(BUILD)/run-tests:
	@echo "link $@"
	@$(LINK) -o $@ $(filter %.o,$^) $(LIBRARIES) -lm

$(BUILD)/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	@echo "compile $<"
	@$(COMPILE) $(if $(filter %/embedded.c,$<),-fno-lto) -MMD -MP -c -o $@ $<

$(BUILD)/eval/embedded.o: eval/default.weights eval/default.net
$(BUILD)/search/embedded.o: search/default.weights

# Rewritten only when the flags change, which then rebuilds everything.
$(BUILD)/flags: FORCE
	@CC='$(CC)' scripts/packages require xxhash
	@mkdir -p $(@D)
	@echo '$(COMPILE)' | cmp -s - $@ || echo '$(COMPILE)' > $@

# Likewise, so that the programs at the root are linked again from another flavour's objects.
build/flavour: FORCE
	@mkdir -p $(@D)
	@echo $(FLAVOUR) | cmp -s - $@ || echo $(FLAVOUR) > $@

-include $(patsubst %.c,$(BUILD)/%.d,$(SOURCES) $(TESTS))

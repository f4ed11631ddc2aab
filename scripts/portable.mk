# Links x86-64 programs that hold a copy of themselves for each of LEVELS, best first. It needs gcc 11 or later.
# base/portable/main.c chooses among the copies, and must test for all that their flags allow.

ARCH_baseline := -march=x86-64
ARCH_popcnt := -march=x86-64-v2 -mno-sahf -mno-cx16
ARCH_pext := -march=x86-64-v3
ARCH_avx2 := $(ARCH_pext) -DAVOID_PEXT
ARCH_avx512 := -march=x86-64-v4

EMBEDDED := $(filter %/embedded.o,$(ENGINE_OBJECTS))

ifndef LEVEL

$(EXE): $(LEVELS:%=$(BUILD)/%/engine.o) $(EMBEDDED) $(BUILD)/base/portable/main.o
$(TUNE_EXE): $(LEVELS:%=$(BUILD)/%/tune.o) $(EMBEDDED) $(BUILD)/base/portable/main.o
$(BUILD)/base/portable/main.o: OWN_FLAGS := -D'LEVELS=$(foreach level,$(LEVELS),LEVEL($(level)))'
$(BUILD)/base/portable/main.o: $(BUILD)/levels

$(BUILD)/levels: FORCE
	@$(call remember,$(LEVELS))

# With PGO=1, each level that this processor can run is guided by its own profile.
LEVEL_FLAGS = --no-print-directory LEVEL=$* FLAVOUR=$(FLAVOUR)/$* ARCH='$(ARCH_$*)'
$(BUILD)/%/engine.o $(BUILD)/%/tune.o: FORCE
	@$(if $(PGO),$(MAKE) $(LEVEL_FLAGS) guided GOALS='$(@D)/engine.o $(@D)/tune.o' ||) $(MAKE) $(LEVEL_FLAGS) $(@D)/engine.o $(@D)/tune.o

else

# One level's copy is one object, whose only visible name is its own `main`. It is taken as the compiler left it, since
# MinGW's partial link (binutils 2.40) zeroes the last constants.
$(BUILD)/engine.o: $(filter-out $(EMBEDDED),$(ENGINE_OBJECTS))
$(BUILD)/tune.o: $(filter-out $(EMBEDDED),$(TUNE_OBJECTS))
$(BUILD)/engine.o $(BUILD)/tune.o:
	@echo "link $@"
	@$(CC) $(CODE) $(CFLAGS) $(PROFILE) -r -nostdlib -flinker-output=nolto-rel -fwhole-program -flto-partition=one -save-temps \
		-o $@.whole $^
	@$(shell $(CC) -print-prog-name=objcopy) --redefine-sym main=main_$(LEVEL) -G main_$(LEVEL) $@.whole.ltrans0.ltrans.o $@

endif

# libenroque, static and shared. Both are made of one object, in which only the header's names are visible.

VERSION := $(shell sed -n 's/.*ENROQUE_VERSION "\(.*\)"/\1/p' base/version.h)
IS_APPLE := $(findstring apple,$(MACHINE))
SHARED_LIBRARY := $(if $(IS_APPLE),libenroque.0.dylib,libenroque.so.0)
SHARED_LINK := $(if $(IS_APPLE),libenroque.dylib,libenroque.so)
LIBDIR ?= $(PREFIX)/lib
LIBRARY_OBJECTS := $(call objects_of,$(CORE) $(filter-out engine/commands/% engine/othello/% engine/terminal/% engine/uci_loop.c,$(ENGINE)))

.PHONY: library install-library uninstall-library

library: ## build the static and the shared library in build/library/
	@$(MAKE) --no-print-directory FLAVOUR=library LEVELS= CFLAGS='$(CFLAGS) -fPIC -fvisibility=hidden' \
		build/library/libenroque.a build/library/$(SHARED_LIBRARY)

$(BUILD)/libenroque.o: $(LIBRARY_OBJECTS) $(FOREIGN)
	@echo "link $@"
	@$(CC) $(ARCH) $(CFLAGS) -r -nostdlib $(if $(IS_CLANG),,-flinker-output=nolto-rel) -o $@ $^
	@$(if $(IS_APPLE),,$(shell $(CC) -print-prog-name=objcopy) --wildcard --keep-global-symbol='enroque_*' $@)

$(BUILD)/libenroque.a: $(BUILD)/libenroque.o
	@rm -f $@ && $(AR) rcs $@ $<

$(BUILD)/$(SHARED_LIBRARY): $(BUILD)/libenroque.o
	@$(LINK) -shared -Wl,$(if $(IS_APPLE),-install_name$(comma)@rpath/,-soname$(comma))$(@F) -o $@ $< $(LIBRARIES)

install-library: library
	install -d "$(DESTDIR)$(PREFIX)/include" "$(DESTDIR)$(LIBDIR)/pkgconfig"
	install -m 644 engine/library/enroque.h "$(DESTDIR)$(PREFIX)/include"
	install -m 644 build/library/libenroque.a build/library/$(SHARED_LIBRARY) "$(DESTDIR)$(LIBDIR)"
	ln -sf $(SHARED_LIBRARY) "$(DESTDIR)$(LIBDIR)/$(SHARED_LINK)"
	printf '%s\n' 'Name: enroque' 'Description: The Enroque chess engine and its coach' 'Version: $(VERSION)' \
		'Cflags: -I$(PREFIX)/include' 'Libs: -L$(LIBDIR) -lenroque' 'Libs.private: $(LIBRARIES) -pthread' \
		>"$(DESTDIR)$(LIBDIR)/pkgconfig/enroque.pc"

uninstall-library:
	rm -f "$(DESTDIR)$(PREFIX)/include/enroque.h" \
		$(foreach file,libenroque.a $(SHARED_LIBRARY) $(SHARED_LINK) pkgconfig/enroque.pc,"$(DESTDIR)$(LIBDIR)/$(file)")

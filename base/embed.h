// Puts a file's bytes into the program. Use it only in files named embedded.c: the Makefile rebuilds those when the
// files beside them change, and compiles them without LTO, which does not see symbols defined in assembly.
#pragma once

#include "base/text.h"

#if defined(__APPLE__)
#define EMBED_SECTION(name) ".const_data"
#define EMBED_SYMBOL(name) "_" #name
#elif defined(_WIN32)
#define EMBED_SECTION(name) ".section .rdata,\"dr\""
#define EMBED_VISIBILITY
#elif defined(__wasm__)
#define EMBED_SECTION(name) ".section .rodata." #name ",\"\",@"
#define EMBED_END(name) ".size " #name "_begin, " #name "_end - " #name "_begin\n.size " #name "_end, 0\n"
#else
#define EMBED_SECTION(name) ".section .rodata"
#endif

#ifndef EMBED_SYMBOL
#define EMBED_SYMBOL(name) #name
#endif
#ifndef EMBED_END
#define EMBED_END(name) ".text\n"
#endif
#ifndef EMBED_VISIBILITY
#define EMBED_VISIBILITY __attribute__((visibility("hidden")))
#endif

// Defines `Text function(void)`, which gives the bytes.
// clang-format off
#define EMBED_TEXT(function, path)                                                           \
    __asm__(EMBED_SECTION(function) "\n"                                                     \
            ".balign 64\n"                                                                   \
            EMBED_SYMBOL(function##_begin) ":\n"                                             \
            ".incbin \"" path "\"\n"                                                         \
            EMBED_SYMBOL(function##_end) ":\n"                                               \
            EMBED_END(function));                                                            \
    extern const char function##_begin[] EMBED_VISIBILITY, function##_end[] EMBED_VISIBILITY; \
    Text function(void);                                                                     \
    Text function(void) { return (Text){function##_begin, (size_t)(function##_end - function##_begin)}; }
// clang-format on

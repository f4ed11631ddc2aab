// Puts a file's bytes into the program. The Makefile must list the file as a prerequisite, and compile the embedding
// source without LTO, which does not see symbols defined in assembly.
#pragma once

#if defined(__APPLE__)
#define EMBED_SECTION ".const_data"
#define EMBED_SYMBOL(name) "_" #name
#elif defined(_WIN32)
#define EMBED_SECTION ".section .rdata,\"dr\""
#define EMBED_VISIBILITY
#define EMBED_SYMBOL(name) #name
#else
#define EMBED_SECTION ".section .rodata"
#define EMBED_SYMBOL(name) #name
#endif

#ifndef EMBED_VISIBILITY
#define EMBED_VISIBILITY __attribute__((visibility("hidden")))
#endif

// Defines the arrays `begin` and `end`, which enclose the bytes.
// clang-format off
#define EMBED_FILE(begin, end, path)          \
    __asm__(EMBED_SECTION "\n"                \
            ".balign 64\n"                    \
            EMBED_SYMBOL(begin) ":\n"         \
            ".incbin \"" path "\"\n"          \
            EMBED_SYMBOL(end) ":\n"           \
            ".text\n");                       \
    extern const char(begin)[] EMBED_VISIBILITY, (end)[] EMBED_VISIBILITY
// clang-format on

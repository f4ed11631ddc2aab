// Between our UTF-8 and the UTF-16 of Windows's own functions, which alone reach every name on every version.
#pragma once

#include <wchar.h>

// Each result is malloc'ed, or NULL.
wchar_t *wide_from_utf8(const char *text);
char *wide_to_utf8(const wchar_t *wide);

#include "tune/workshop.h"

#include <stdarg.h>

void workshop_note(const Workshop *workshop, const char *format, ...) {
    if (!workshop->log) return;
    va_list arguments;
    va_start(arguments, format);
    vfprintf(workshop->log, format, arguments);
    va_end(arguments);
    fputc('\n', workshop->log);
    fflush(workshop->log);
}

#include "tune/data/source.h"

#include "base/journal.h"

typedef struct {
    GameVisitor *visit;
    void *context;
} Forwarding;

static bool forward_record(void *context, Text bytes, Error *error) {
    const Forwarding *forwarding = context;
    GameRecord game;
    return record_decode(bytes, &game, error) && forwarding->visit(forwarding->context, &game, error);
}

bool source_read(const char *path, GameVisitor *visit, void *context, Warnings warnings, Error *error) {
    return journal_read(path, &GAMES_FORMAT, forward_record, &(Forwarding){visit, context}, warnings, error);
}

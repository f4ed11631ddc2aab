// What a file holds, judged by its start, so that a writer can tell its own kind of file from the user's others.
#pragma once

typedef enum {
    FILE_EMPTY, // Or missing.
    FILE_GAMES,
    FILE_NET,
    FILE_TRAINING_CHECKPOINT,
    FILE_TUNING_CHECKPOINT,
    FILE_SAVED_TABLE,
    FILE_SPARRING_JOURNAL,
    FILE_WEIGHTS,
    FILE_PROFILE,
    FILE_PGN,
    FILE_POSITIONS, // Rows of "FEN | score | result".
    FILE_REPORT,
    FILE_REVIEW_PAGE,
    FILE_LOG,
    FILE_VALUES,       // Lines of "NAME VALUE".
    FILE_NUMBER,       // One whole number.
    FILE_TERM_WEIGHTS, // Lines of "name MG EG".
    FILE_C_ARRAYS,
    FILE_PLAIN, // Stockfish's training data as text.
    // These three have no signature. Only their readers can recognise them.
    FILE_PARAMETERS,
    FILE_BULLETFORMAT,
    FILE_VIRIFORMAT,
    FILE_OTHER_TEXT,
    FILE_OTHER_BINARY,
    FILE_NEWER, // A binary format of ours, in a later version.
    FILE_UNREADABLE,
} FileKind;

FileKind file_kind_of(const char *path);

// For messages, as in "a coach profile".
const char *file_kind_description(FileKind kind);

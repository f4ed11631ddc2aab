#include "tune/uci/connection.h"

#include "base/files/lines.h"
#include "tune/uci/uci_option.h"

enum { POLL_MILLISECONDS = 10, QUIT_MILLISECONDS = 200, MAX_OPTION_BYTES = 16 << 20 };

static void drop_front(Buffer *buffer, size_t count) {
    if (count == 0) return;
    buffer->size -= count;
    memmove(buffer->bytes, buffer->bytes + count, buffer->size);
}

static void send_some(Connection *connection) {
    Buffer *unsent = &connection->unsent;
    if (unsent->size) drop_front(unsent, unsent->size - child_write(connection->child, buffer_text(unsent)).length);
}

static bool take_line(Connection *connection, Text *line) {
    Text rest = text_after(buffer_text(&connection->received), connection->taken);
    if (!text_contains(rest, '\n')) return false;
    *line = text_next_field(&rest, '\n');
    connection->taken = connection->received.size - rest.length;
    return true;
}

void connection_allow(Connection *connection, double seconds) {
    connection->wait_start = clock_seconds();
    connection->wait_seconds = seconds;
}

bool connection_next_line(Connection *connection, const char *awaited, Text *line, Error *error) {
    Child *child = connection->child;
    Buffer *received = &connection->received;
    while (!take_line(connection, line)) {
        drop_front(received, connection->taken);
        connection->taken = 0;
        if (connection->abandon && *connection->abandon) return FAIL(error, "it was stopped");
        if (received->failed || connection->unsent.failed) return FAIL(error, "out of memory");
        if (received->size > FILE_LINE_LIMIT)
            return FAIL(error, "it wrote a line longer than the limit of %zu bytes", FILE_LINE_LIMIT);
        connection->is_late = clock_seconds() - connection->wait_start > connection->wait_seconds;
        if (connection->is_late)
            return FAIL(error, "it sent no \"%s\" within %.3g seconds", awaited, connection->wait_seconds);
        send_some(connection);
        if (!child_read(child, POLL_MILLISECONDS, received) && child_status(child, error) != CHILD_RUNNING &&
            !child_read(child, 0, received))
            return false;
    }
    return true;
}

bool connection_open(Connection *connection, const char *const words[], double seconds, Buffer *options, Error *error) {
    if (!(connection->child = child_start(words, error))) return false;
    buffer_print(&connection->unsent, "uci\n");
    connection_allow(connection, seconds);
    for (Text line; connection_next_line(connection, "uciok", &line, error);) {
        if (text_is(line, "uciok")) return true;
        if (options && uci_option_is_line(line) && options->size < MAX_OPTION_BYTES)
            buffer_print(options, "%.*s\n", TEXT_WHOLE(line));
    }
    return FAIL_IN(error, "%s does not start as a UCI engine", words[0]);
}

bool connection_synchronise(Connection *connection, double seconds, Error *error) {
    buffer_print(&connection->unsent, "isready\n");
    connection_allow(connection, seconds);
    for (Text line; connection_next_line(connection, "readyok", &line, error);)
        if (text_is(line, "readyok")) return true;
    return false;
}

void connection_close(Connection *connection) {
    Child *child = connection->child;
    if (child) child_write(child, text_of("stop\nquit\n"));
    for (const Milliseconds deadline = clock_now() + QUIT_MILLISECONDS;
         child && clock_now() < deadline && child_status(child, &(Error){0}) == CHILD_RUNNING;) {
        buffer_clear(&connection->received);
        child_read(child, POLL_MILLISECONDS, &connection->received);
    }
    child_destroy(child);
    buffer_free(&connection->unsent);
    buffer_free(&connection->received);
    *connection = (Connection){.abandon = connection->abandon};
}

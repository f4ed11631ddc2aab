#include "boards/chess/init.h"

#include <pthread.h>

#include "boards/chess/attacks.h"
#include "boards/chess/zobrist.h"

static void fill_tables(void) {
    attacks_init();
    zobrist_init();
}

void chess_init(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, fill_tables);
}

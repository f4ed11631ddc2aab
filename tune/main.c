#include "tune/commands/commands.h"

int main(int argc, char *argv[]) {
    return (int)program_run(&ENROQUE_TUNE, argc - 1, argv + 1, (Streams){stdin, stdout, stderr});
}

#include "tune/commands/commands.h"

int main(int argc, char *argv[]) { return program_main(&ENROQUE_TUNE, argc, argv); }

#include "engine/commands/commands.h"

int main(int argc, char *argv[]) { return program_main(&ENROQUE, argc, argv); }

#pragma once

// Fills the attack tables and Zobrist keys. Call it before any other chess code. Any thread may, and more than once.
void chess_init(void);

#pragma once

// Fills the attack and key tables. Call it before anything else of chess; any thread may, and more than once.
void chess_init(void);

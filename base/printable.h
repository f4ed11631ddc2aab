// Users' text on its way to a terminal, which would obey its control characters.
#pragma once

// Turns each byte of a control character, from ASCII or from Unicode's second set (C1), into `mask`.
void printable_mask(char *string, char mask);

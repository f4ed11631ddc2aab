// The NNUE's hand-crafted features: threats, king safety, pawn structure, material and mobility.
//
// A net could work these out from the pieces' squares, but only with far more neurons and data. They name no square,
// so there are few of them, and a move changes only a handful. Nets depend on their meaning and their order.
#pragma once

#include "eval/nnue/attack_maps.h"

enum { HANDCRAFTED_WORDS = 4, WORD_FEATURES = 64, HANDCRAFTED_FEATURES = HANDCRAFTED_WORDS * WORD_FEATURES };

// A bit for each feature: White's, then Black's.
typedef struct {
    uint64_t words[HANDCRAFTED_WORDS];
} HandcraftedFeatures;

HandcraftedFeatures handcrafted_features(const AttackMaps *maps);

// How many features differ.
static inline int handcrafted_distance(const HandcraftedFeatures *a, const HandcraftedFeatures *b) {
    int count = 0;
    for (int word = 0; word < HANDCRAFTED_WORDS; word++) count += bits_count(a->words[word] ^ b->words[word]);
    return count;
}

enum { FEATURE_LIST_SIZE = HANDCRAFTED_FEATURES + WORD_FEATURES }; // `list_set_bits` needs the spare room.

// Lists the bits that are set in `features` and not in `others`, and returns their number.
static inline int handcrafted_list(uint8_t bits[FEATURE_LIST_SIZE], HandcraftedFeatures features,
                                   HandcraftedFeatures others) {
    int count = 0;
    for (int word = 0; word < HANDCRAFTED_WORDS; word++)
        count +=
            list_set_bits(bits + count, features.words[word] & ~others.words[word], (uint8_t)(word * WORD_FEATURES));
    return count;
}

// The bit's index among one side's inputs, in which its own features come first.
static inline int handcrafted_input(Color side, int bit) { return bit ^ (int)side * HANDCRAFTED_FEATURES / 2; }

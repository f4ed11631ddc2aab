#include "base/embed.h"

EMBED_TEXT(page_style, "coach/page/review.css")
EMBED_TEXT(dom_script, "coach/page/dom.js")
EMBED_TEXT(diagram_script, "coach/page/diagram.js")
EMBED_TEXT(graph_script, "coach/page/graph.js")
EMBED_TEXT(game_tree_script, "coach/page/game_tree.js")
EMBED_TEXT(note_script, "coach/page/note.js")
EMBED_TEXT(patterns_script, "coach/page/patterns.js")
EMBED_TEXT(address_script, "coach/page/address.js")
EMBED_TEXT(review_script, "coach/page/review.js")
EMBED_TEXT(page_script, "coach/page/page.js")

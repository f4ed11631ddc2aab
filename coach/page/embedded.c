#include "base/embed.h"

EMBED_TEXT(page_style, "coach/page/page.css")
EMBED_TEXT(page_script, "coach/page/page.js")

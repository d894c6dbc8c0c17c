/* The places at which TheXTech wraps a text. */
#ifndef FNTC_SCREEN_MESSAGE_BOX_H
#define FNTC_SCREEN_MESSAGE_BOX_H

#include "screen/screen_text.h"

enum { CLASSIC_SCREEN_WIDTH = 800, CLASSIC_SCREEN_HEIGHT = 600, USUAL_BOX_WIDTH = 500 };

/* Both give a caption that has its screen a place. `picture_width` is that of TextBox.png. */
void caption_place_in_message_box(Caption *caption, uint32_t picture_width);
void caption_place_over_map(Caption *caption);

#endif

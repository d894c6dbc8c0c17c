/* Where text lands on the screen, beyond what its glyphs say: the steps that change a font keep
 * that in line through these. */
#ifndef FNTC_FONT_PLACEMENT_H
#define FNTC_FONT_PLACEMENT_H

#include "font/font.h"

/* Before the first step. A font that states no baseline is judged by its glyphs, so adding or
 * removing some would move its text. */
void font_settle_baseline(Job *job, Font *font);
/* Scales every length but those of the glyphs. FACTOR_ONE is 1. */
void font_scale_metrics(Job *job, Font *font, uint32_t factor);
/* For a step that adds `pixels` to every advance: alignment goes on leaving the last gap out. */
void font_widen_spacing(Font *font, int32_t pixels);

/* The size of the fallback on the desktop, and on the ports that draw at half size. */
int32_t font_fallback_size(const Font *font);
int32_t font_small_fallback_size(const Font *font);

#endif

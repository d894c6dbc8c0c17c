/* The modes of W3C's "Compositing and Blending", in the order in which COLR numbers them. */
#include "truetype/colour/canvas.h"

#include <math.h>

typedef enum {
    PLUS = 12,
    SCREEN,
    OVERLAY,
    DARKEN,
    LIGHTEN,
    DODGE,
    BURN,
    HARD_LIGHT,
    SOFT_LIGHT,
    DIFFERENCE,
    EXCLUSION,
    MULTIPLY,
    HUE,
    SATURATION,
    COLOUR,
    LUMINOSITY,
} Mode;

typedef enum { NONE, ALL, WITHIN_OTHER, OUTSIDE_OTHER } Portion;

static const struct {
    Portion source, backdrop;
} shares[PLUS + 1] = {
    {NONE, NONE},
    {ALL, NONE},
    {NONE, ALL},
    {ALL, OUTSIDE_OTHER},
    {OUTSIDE_OTHER, ALL},
    {WITHIN_OTHER, NONE},
    {NONE, WITHIN_OTHER},
    {OUTSIDE_OTHER, NONE},
    {NONE, OUTSIDE_OTHER},
    {WITHIN_OTHER, OUTSIDE_OTHER},
    {OUTSIDE_OTHER, WITHIN_OTHER},
    {OUTSIDE_OTHER, OUTSIDE_OTHER},
    {ALL, ALL},
};

static float share_of(Portion share, float other_alpha)
{
    const float by_share[] = {
        [NONE] = 0, [ALL] = 1, [WITHIN_OTHER] = other_alpha, [OUTSIDE_OTHER] = 1 - other_alpha};
    return by_share[share];
}

static float hard_light(float light, float surface)
{
    return light <= 0.5F ? 2 * light * surface : 1 - 2 * (1 - light) * (1 - surface);
}

static float soft_light(float top, float under)
{
    if (top <= 0.5F) {
        return under - (1 - 2 * top) * under * (1 - under);
    }
    const float lit = under <= 0.25F ? ((16 * under - 12) * under + 4) * under : sqrtf(under);
    return under + (2 * top - 1) * (lit - under);
}

static float dodge(float top, float under)
{
    if (under <= 0) {
        return 0;
    }
    return under >= 1 - top ? 1 : under / (1 - top);
}

static float mix_channel(float top, float under, Mode mode)
{
    switch (mode) {
    case SCREEN:
        return top + under - top * under;
    case OVERLAY:
        return hard_light(under, top);
    case DARKEN:
        return MIN(top, under);
    case LIGHTEN:
        return MAX(top, under);
    case DODGE:
        return dodge(top, under);
    case BURN:
        return 1 - dodge(1 - top, 1 - under);
    case HARD_LIGHT:
        return hard_light(top, under);
    case SOFT_LIGHT:
        return soft_light(top, under);
    case DIFFERENCE:
        return fabsf(top - under);
    case EXCLUSION:
        return top + under - 2 * top * under;
    default:
        return top * under;
    }
}

/* From here on a Tint is an opaque colour. */

static float luminosity(Tint tint)
{
    return 0.3F * tint.channels[0] + 0.59F * tint.channels[1] + 0.11F * tint.channels[2];
}

static float darkest(Tint tint)
{
    return fminf(tint.channels[0], fminf(tint.channels[1], tint.channels[2]));
}

static float lightest(Tint tint)
{
    return fmaxf(tint.channels[0], fmaxf(tint.channels[1], tint.channels[2]));
}

static Tint grey(float level)
{
    return (Tint){{level, level, level, 1}};
}

static Tint with_luminosity_of(Tint tint, Tint model)
{
    const float wanted = luminosity(model);
    const Tint moved = tint_sum(tint, 1, grey(wanted - luminosity(tint)), 1);
    float kept = 1;
    if (darkest(moved) < 0) {
        kept = wanted / (wanted - darkest(moved));
    } else if (lightest(moved) > 1) {
        kept = (1 - wanted) / (lightest(moved) - wanted);
    }
    return tint_sum(moved, kept, grey(wanted), 1 - kept);
}

static Tint with_saturation_of(Tint tint, Tint model)
{
    const float own = lightest(tint) - darkest(tint);
    const float factor = own > 0 ? (lightest(model) - darkest(model)) / own : 0;
    return tint_sum(tint, factor, grey(darkest(tint)), -factor);
}

static Tint mix_colours(Tint top, Tint under, Mode mode)
{
    switch (mode) {
    case HUE:
        return with_luminosity_of(with_saturation_of(top, under), under);
    case SATURATION:
        return with_luminosity_of(with_saturation_of(under, top), under);
    case COLOUR:
        return with_luminosity_of(top, under);
    case LUMINOSITY:
        return with_luminosity_of(under, top);
    default:
        for (size_t i = 0; i < TINT_ALPHA; i++) {
            top.channels[i] = mix_channel(top.channels[i], under.channels[i], mode);
        }
        return top;
    }
}

static Tint opaque(Tint tint)
{
    const float alpha = tint.channels[TINT_ALPHA];
    for (size_t i = 0; i < TINT_CHANNELS; i++) {
        tint.channels[i] = alpha > 0 ? fminf(tint.channels[i] / alpha, 1) : 0;
    }
    return tint;
}

Tint tint_blend(Tint source, Tint backdrop, uint32_t mode)
{
    const float above = source.channels[TINT_ALPHA], below = backdrop.channels[TINT_ALPHA];
    Tint result;
    if (mode <= PLUS) {
        result = tint_sum(source, share_of(shares[mode].source, below), backdrop,
                          share_of(shares[mode].backdrop, above));
    } else {
        Tint both = mix_colours(opaque(source), opaque(backdrop), (Mode)mode);
        both.channels[TINT_ALPHA] = 1;
        result = tint_sum(tint_sum(source, 1 - below, backdrop, 1 - above), 1, both, above * below);
    }
    for (size_t i = 0; i < TINT_CHANNELS; i++) {
        result.channels[i] = fmaxf(0, fminf(result.channels[i], 1));
    }
    return result;
}

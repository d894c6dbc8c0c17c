#include "format/mugen/fnt.h"

#include "base/cursor.h"
#include "format/mugen/mugen.h"
#include "format/mugen/pcx_extent.h"
#include "syntax/lex.h"

/* How far a number may be off, and still be a slip of the tool that wrote it. */
enum { SLACK = 4 };

typedef struct {
    uint64_t start, end;
} Extent;

typedef struct {
    Extent pcx, text;
} Extents;

static Extent read_extent(Cursor *header)
{
    const uint64_t start = cursor_u32(header);
    return (Extent){start, start + cursor_u32(header)};
}

static Extents read_extents(Cursor *header)
{
    const Extent pcx = read_extent(header);
    return (Extents){pcx, read_extent(header)};
}

static void add_extents(Buf *out, Extents extents)
{
    buf_le(out, (uint32_t)extents.pcx.start, 4);
    buf_le(out, (uint32_t)(extents.pcx.end - extents.pcx.start), 4);
    buf_le(out, (uint32_t)extents.text.start, 4);
    buf_le(out, (uint32_t)(extents.text.end - extents.text.start), 4);
}

static Str part_of(Str file, uint64_t start, uint64_t end)
{
    return str_skip(str_slice(file, 0, (size_t)MIN(end, file.length)),
                    (size_t)MIN(start, file.length));
}

static bool is_near(uint64_t a, uint64_t b)
{
    return MAX(a, b) - MIN(a, b) <= SLACK;
}

static bool starts_pcx(Str file, uint64_t at)
{
    const Str head = part_of(file, at, at + 4);
    return head.length == 4 && head.data[0] == 10 && head.data[2] == 1 && head.data[3] == 8;
}

/* A PCX starts with a signature, and its pixels say where its palette lies. */
static Extent find_pcx(Str file, Extent stated)
{
    if (starts_pcx(file, stated.start) && stated.end <= file.length &&
        pcx_ends_in_palette(part_of(file, stated.start, stated.end))) {
        return stated;
    }
    for (uint64_t start = MAX(stated.start, SLACK) - SLACK; start <= stated.start + SLACK;
         start++) {
        const size_t length =
            starts_pcx(file, start) ? pcx_true_length(part_of(file, start, file.length)) : 0;
        if (length && is_near(length, stated.end - stated.start)) {
            return (Extent){start, start + length};
        }
    }
    return stated;
}

static bool is_text(Str bytes)
{
    for (size_t i = 0; i < bytes.length; i++) {
        if ((uint8_t)bytes.data[i] < ' ' && !byte_in(bytes.data[i], MUGEN_BLANKS)) {
            return false;
        }
    }
    return true;
}

/* Blanks and zeros between the parts are padding, which harms nothing. */
static bool is_lost_text(Str gap)
{
    return is_text(gap) && str_trim(gap, MUGEN_BLANKS).length;
}

/* The text fills the room between the PCX and an end of the file. */
static Extent find_text(Str file, Extent stated, Extent pcx)
{
    const bool follows_pcx = stated.start > pcx.start;
    const uint64_t limit = follows_pcx ? file.length : pcx.start;
    Extent text = stated;
    if (follows_pcx && is_near(stated.start, pcx.end)) {
        const Str gap = part_of(file, pcx.end, stated.start);
        if (stated.start < pcx.end || (is_lost_text(gap) && byte_in(gap.data[0], "[;"))) {
            text.start = pcx.end;
        }
    }
    if (!is_near(stated.end, limit) || text.start > MIN(stated.end, limit)) {
        return stated;
    }
    if (stated.end < limit && is_lost_text(part_of(file, stated.end, limit))) {
        text.end = limit;
    }
    /* Else the file may have been cut short within the last number of its map. */
    const bool is_whole = text.start != stated.start || stated.end == limit + 1 ||
                          str_ends_with_nocase(part_of(file, text.start, limit), "\n");
    if (stated.end > limit && is_whole) {
        text.end = limit;
    }
    return text;
}

static bool lies_inside(Job *job, const Source *source, size_t field, Extent part, const char *what)
{
    if (part.end > source->bytes.length) {
        diag_help(
            diag_add(job, RULE_DAMAGED_FILE, span_at(source, field),
                     "the header gives %u bytes of %s at offset %u, but the file ends at %zu; "
                     "Ikemen GO fails to load it",
                     (uint32_t)(part.end - part.start), what, (uint32_t)part.start,
                     source->bytes.length),
            "the file was cut short or copied as text: restore it from its source");
    }
    return part.end <= source->bytes.length;
}

static bool is_same(Extent a, Extent b)
{
    return a.start == b.start && a.end == b.end;
}

static void report_slip(Job *job, const Source *source, Extents stated, Extents found)
{
    const bool is_pcx = !is_same(stated.pcx, found.pcx);
    const Extent wrong = is_pcx ? stated.pcx : stated.text;
    const Extent right = is_pcx ? found.pcx : found.text;
    const Span fields = {source, part_of(source->bytes, FNT_EXTENTS_AT, FNT_EXTENTS_END)};
    Diag *diag =
        diag_add(job, RULE_FNT_HEADER, fields,
                 "the header gives %u bytes of %s at offset %u, but there are %u at %u; "
                 "Ikemen GO %s",
                 (uint32_t)(wrong.end - wrong.start), is_pcx ? "image" : "text",
                 (uint32_t)wrong.start, (uint32_t)(right.end - right.start), (uint32_t)right.start,
                 wrong.end > source->bytes.length ? "fails to load the font" : "misreads it");
    diag->help = "correct the header";
    Buf mended = {.arena = job->arena};
    add_extents(&mended, found);
    diag->fix = (Edit){fields, buf_str(&mended)};
}

bool fnt_find_parts(Job *job, const Source *source, FntParts *parts)
{
    const Str file = source->bytes;
    Cursor header = cursor_at(file, FNT_EXTENTS_AT);
    const Extents stated = read_extents(&header);
    if (header.overrun) {
        diag_add(job, RULE_DAMAGED_FILE, span_at(source, FNT_EXTENTS_AT),
                 "the file ends inside its header");
        return false;
    }
    Extents found = {.pcx = find_pcx(file, stated.pcx)};
    found.text = find_text(file, stated.text, found.pcx);
    if (!lies_inside(job, source, FNT_EXTENTS_AT, found.pcx, "image") ||
        !lies_inside(job, source, FNT_EXTENTS_AT + 8, found.text, "text")) {
        return false;
    }
    if (!is_same(stated.pcx, found.pcx) || !is_same(stated.text, found.text)) {
        report_slip(job, source, stated, found);
    }
    *parts = (FntParts){part_of(file, found.pcx.start, found.pcx.end),
                        part_of(file, found.text.start, found.text.end)};
    return true;
}

Str mugen_fnt_with_text(Arena *arena, const Source *text, Str replacement)
{
    const Str old = text->container->bytes;
    const size_t start = (size_t)(text->bytes.data - old.data);
    const size_t end = start + text->bytes.length;
    Cursor header = cursor_at(old, FNT_EXTENTS_AT);
    Extent pcx = find_pcx(old, read_extent(&header));
    if (start < FNT_EXTENTS_END || (pcx.start < end && pcx.end > start)) {
        return old; /* the parts overlap, so one cannot change alone */
    }
    const Extent new_text = {start, start + replacement.length};
    if (pcx.start >= end) {
        pcx = (Extent){pcx.start - end + new_text.end, pcx.end - end + new_text.end};
    }
    Buf out = {.arena = arena};
    buf_add(&out, str_slice(old, 0, FNT_EXTENTS_AT));
    add_extents(&out, (Extents){pcx, new_text});
    buf_add(&out, part_of(old, FNT_EXTENTS_END, start));
    buf_add(&out, replacement);
    buf_add(&out, str_skip(old, end));
    return buf_str(&out);
}

Str fnt_assemble(Arena *arena, Str model, FntParts parts)
{
    Cursor header = cursor_at(model, FNT_EXTENTS_AT);
    const Extents old = read_extents(&header);
    const uint64_t comment_end = MIN(MIN(old.pcx.start, old.text.start), FNT_HEADER_BYTES);
    /* Other readers expect the PCX right after the header and the text last. */
    const uint64_t text_at = FNT_HEADER_BYTES + (uint64_t)parts.pcx.length;
    Buf out = {.arena = arena};
    buf_add(&out, str_slice(model, 0, FNT_EXTENTS_AT));
    add_extents(&out,
                (Extents){{FNT_HEADER_BYTES, text_at}, {text_at, text_at + parts.text.length}});
    buf_add(&out, part_of(model, FNT_EXTENTS_END, comment_end));
    buf_repeat(&out, 0, FNT_HEADER_BYTES - out.length);
    buf_add(&out, parts.pcx);
    buf_add(&out, parts.text);
    return buf_str(&out);
}

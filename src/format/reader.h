/* What every format's reader works with: the options, the font's files, and the limits. */
#ifndef FNTC_FORMAT_READER_H
#define FNTC_FORMAT_READER_H

#include "base/table.h"
#include "image/stored.h"
#include "truetype/truetype.h"
#include "vfs/vfs.h"

/* Contents that stand in for those on disk, while `lint --fix` works. */
typedef struct {
    FileSet files;
    Table index_by_path;
} Overlay;

/* What was made of the pixel data at each offset of one file. */
typedef struct {
    Table index_by_offset;
    VEC(const void *) items;
} DecodedImages;

typedef struct {
    Engines engines;
    /* Where an engine is named, leave out what it hides, and fail on a font that it cannot use.
     * Otherwise all that the author plainly drew is kept. */
    bool as_shown;
    bool strict;
    bool linting;   /* also make the checks that only lint reports */
    bool lists_all; /* and past the cap of a report, as a baseline needs */
    TrueTypeOptions rasterising;
    StringList font_folders;
    uint32_t screen_width,
        screen_height; /* of a game that leaves them to the player; 0 for the usual */
    Vfs *anywhere;     /* for the files and folders that the user named in options */
    const Overlay *overlay;
    /* Shared by a job's readings of one font as several engines. May be NULL. */
    DecodedImages *decoded;
    /* What the files should hold, or NULL. Where a reader finds that they do, it may share this
     * font's pixels in place of keeping its own. */
    const Font *expected;
} ReadOptions;

typedef VEC(Source *) Sources;

/* A name that was looked for. What is found under it may differ in the next run. */
typedef struct {
    const char *folder;
    Str name;
} Sought;

typedef VEC(Sought) SoughtList;

typedef struct {
    Job *job;
    Vfs *vfs;
    const ReadOptions *options;
    Sources sources; /* each file that was read, once */
    Sources parts;   /* texts that lie inside those files */
    Table source_by_path;
    SoughtList *sought;
    uint64_t bytes, lines, pixels;
    uint64_t pending_bytes;     /* reserved for work that is put off, as decoding is */
    const Engine *engine;       /* the one that reading follows, once the format is known */
    Fate fate;                  /* of the font in that engine */
    const char *fate_message;   /* its cause and outcome; NULL if the font is drawn */
    size_t hints_given;         /* for missing files */
    size_t glyphs_outside;      /* that lie wholly outside their image */
    const Source *shrunk_image; /* smaller than the font says, and a glyph reaches past it */
    bool lost_glyphs;           /* a defect that was reported takes glyphs away */
    bool misread_values;        /* one makes the engine misread a setting or a padding */
    bool misread_characters;    /* one makes it map other characters than were meant */
    bool left_folder; /* a name led out of the first file's folder, even if back in again */
} Reader;

Reader reader_new(Job *job, Vfs *vfs, const ReadOptions *options);

/* Functions that return NULL or false have added a message. */
Source *reader_open(Reader *reader, Vfs *vfs, const char *path);
/* Takes a source as text from now on. */
bool reader_accept_text(Reader *reader, Source *source);
/* The same for the engines that end lines only at LF. */
bool reader_accept_ini(Reader *reader, Source *source);

/* A file that a font names. */
typedef struct {
    Span at; /* the name as written */
    Str name;
    const char *what; /* for messages, like "texture" */
    bool case_is_forgiven;
} Reference;

/* Opens what `lookup` found, or says why not. */
Source *reader_open_found(Reader *reader, const Reference *reference, Lookup lookup);
/* Looks beside the file that holds the reference. */
Lookup reader_find(const Reader *reader, const Reference *reference);
Source *reader_follow(Reader *reader, const Reference *reference);

/* What is made of a file only once, however many fonts of a batch name it. */
typedef enum {
    SLOT_SMALL_FILE,
    SLOT_LARGE_FILE,
    SLOT_PAGE,
    SLOT_RAW_PAGE,
    SLOT_GAMMA_PAGE,
    SLOT_RAW_GAMMA_PAGE
} SourceSlot;
/* The result must not be changed. Any thread may call this. */
const void *reader_make_once(const Reader *reader, const Source *source, SourceSlot slot,
                             FileCacheMaker *make, const void *context);
/* Counts work that each font does anew on a file, in about nanoseconds, so that a pack cannot
 * multiply it by naming the file often. */
bool reader_count_work(Reader *reader, const Source *source, uint64_t work);
/* As job_reserve, for memory that is taken later, with all that was reserved so before. */
bool reader_reserve(Reader *reader, Span at, uint64_t bytes);

/* Counts pixels that the caller will decode against the limits, and reserves their memory. */
bool reader_spend_pixels(Reader *reader, Span at, uint64_t width, uint64_t height,
                         size_t bytes_each);
/* Reads an image's header, and does the same for it, enlarged `scale` times. */
bool reader_open_image(Reader *reader, const Source *source, uint32_t scale, ImageFile *file);
/* Decodes what was opened, as image_decode_page does, but only once for all the fonts that share
 * it. So the pixels must not be changed. Any thread may call this. */
const char *reader_decode_page(const Reader *reader, const Source *source, const ImageFile *file,
                               Gamma gamma, bool keep_hidden, Picture *picture);
/* Both at once, without gamma and hidden colours. */
bool reader_load_page(Reader *reader, const Source *source, Picture *picture);
/* Pixels of the caller's own, as they are stored. */
bool reader_load_image(Reader *reader, const Source *source, Picture *picture);
/* What an earlier reading kept for `data`; NULL if none did. It must not be changed. */
const void *reader_recall(const Reader *reader, Span data);
void reader_keep(const Reader *reader, Span data, const void *decoded, size_t size);
void reader_report_image(Reader *reader, const Source *source, const char *problem);
/* Reports a font whose `glyphs_outside` or `shrunk_image` show that it has the wrong image. */
void reader_check_outside(Reader *reader, const Font *font);
bool reader_passed_limit(const Reader *reader);
/* Whether the engine that reading follows has the habit, and whether all that are to be suited do.
 */
bool reader_follows(const Reader *reader, Habit habit);
bool reader_all_follow(const Reader *reader, Habit habit);
bool reader_engine_is_named(const Reader *reader);
/* Whether this font is read `as_shown`. */
bool reader_hides(const Reader *reader);

/* Sets `misread_values`, unless the finding is ignored and so accounts for nothing. */
static inline void reader_note_misread(Reader *reader, const Diag *cause)
{
    if (!cause->is_silenced) {
        reader->misread_values = true;
    }
}

/* Reports a key that is not in the NULL-ended `known`. */
void reader_check_key(Reader *reader, Span key, const char *const *known);
Diag *reader_report_duplicate(Reader *reader, uint32_t codepoint, Span earlier, Span later,
                              const char *outcome);

#endif

/* Translations in XML. The outermost element tells whose they are. */
#include "syntax/xml.h"
#include "base/bounds.h"
#include "syntax/words.h"
#include "text/exchange/escapes.h"

typedef enum { DIALECT_ANY, DIALECT_RESX, DIALECT_XLIFF, DIALECT_ANDROID } XmlDialect;

/* What the text of an element is. Those inside it have the same role, unless they have their own.
 */
typedef enum { TEXT_UNUSED, TEXT_NEVER, TEXT_ORIGINAL, TEXT_SHOWN, TEXT_ENTRY } XmlTextRole;

typedef struct {
    TextFile *file;
    XmlDialect dialect;
    XmlTextRole roles[LIMIT_NESTING + 1]; /* by depth */
    Phrases originals;                    /* of the present unit; they show if nothing else does */
    bool is_translated;
} XmlTexts;

static XmlDialect dialect_of(const Source *source, Str root)
{
    if (str_is(root, "xliff")) {
        return DIALECT_XLIFF;
    }
    if (str_is(root, "resources")) {
        return DIALECT_ANDROID;
    }
    const bool is_resx = !str_ends_with_nocase(str_from(source->path), ".xml");
    return is_resx && str_is(root, "root") ? DIALECT_RESX : DIALECT_ANY;
}

static XmlTextRole role_in_resx(const XmlElement *element, XmlTextRole outer)
{
    /* Pictures and numbers name their type. */
    const Str type = xml_attribute(element, "type");
    const bool is_string = !xml_attribute(element, "mimetype").length &&
                           (!type.length || str_starts_with(type, STR("System.String")));
    if (str_is(element->name, "data") && is_string) {
        return TEXT_ENTRY;
    }
    return outer == TEXT_ENTRY && str_is(element->name, "value") ? TEXT_SHOWN : TEXT_UNUSED;
}

static XmlTextRole role_in_xliff(Str name, XmlTextRole outer)
{
    if (outer == TEXT_NEVER || word_is_among(name, "alt-trans matches ph bpt ept it")) {
        return TEXT_NEVER;
    }
    if (str_is(name, "source")) {
        return TEXT_ORIGINAL;
    }
    return str_is(name, "target") ? TEXT_SHOWN : outer;
}

static void end_unit(XmlTexts *texts)
{
    VEC_APPEND(texts->file->job->arena, &texts->file->phrases, texts->originals.items,
               texts->originals.count);
    texts->originals.count = 0;
}

static bool start_element(void *context, const XmlElement *element)
{
    XmlTexts *texts = context;
    if (element->depth == 1) {
        texts->dialect = dialect_of(texts->file->source, element->name);
    }
    const XmlTextRole outer = texts->roles[element->depth - 1];
    XmlTextRole role = TEXT_SHOWN;
    if (texts->dialect == DIALECT_RESX) {
        role = role_in_resx(element, outer);
    } else if (texts->dialect == DIALECT_XLIFF) {
        role = role_in_xliff(element->name, outer);
    } else if (texts->dialect == DIALECT_ANDROID) {
        role = word_is_among(element->name, "string item") ? TEXT_SHOWN : outer;
    }
    if (role == TEXT_ORIGINAL && outer != TEXT_ORIGINAL) {
        end_unit(texts);
    }
    texts->roles[element->depth] = role;
    return true;
}

static bool add_text(void *context, const XmlText *text)
{
    XmlTexts *texts = context;
    Job *job = texts->file->job;
    const XmlTextRole role = texts->roles[text->depth];
    const bool is_blank = !str_trim(text->text, " \t\r\n").length;
    if (is_blank || (role != TEXT_SHOWN && role != TEXT_ORIGINAL)) {
        return true;
    }
    const bool is_android = texts->dialect == DIALECT_ANDROID;
    Phrase phrase = {.at = {texts->file->source, text->at},
                     .text = str_from(str_copy(job->arena, text->text)),
                     .markup = is_android ? MARKUP_PERCENT : MARKUP_NUMBERS};
    if (role == TEXT_ORIGINAL) {
        VEC_PUSH(job->arena, &texts->originals, phrase);
        return true;
    }
    if (is_android && !phrase_unescape(job, &phrase, ESCAPES_JAVA)) {
        return false;
    }
    texts->originals.count = 0;
    texts->is_translated = true;
    VEC_PUSH(job->arena, &texts->file->phrases, phrase);
    return true;
}

bool xml_text_read(TextFile *file)
{
    XmlTexts texts = {.file = file};
    const XmlVisitors visitors = {.element = start_element, .text = add_text, .context = &texts};
    if (!xml_read_strictly(file->job, file->source, &visitors)) {
        return false;
    }
    end_unit(&texts);
    file->is_untranslated = !texts.is_translated;
    return true;
}

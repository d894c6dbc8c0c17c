#include "syntax/xml.h"

#include "base/bounds.h"
#include "base/os.h"
#include "base/unicode.h"

#include <libxml/entities.h>
#include <libxml/parser.h>
#include <libxml/parserInternals.h>
#include <stdlib.h>

/* The callback's argument became const in 2.12. */
#if LIBXML_VERSION >= 21200
typedef const xmlError ReportedError;
#else
typedef xmlError ReportedError;
#endif

/* libxml2 compares each attribute with all before it. */
enum { MOST_ATTRIBUTES = 256 };

typedef struct {
    Job *job;
    const Source *source;
    xmlParserCtxtPtr parser;
    const XmlVisitors *visitors;
    Buf text; /* since the latest tag */
    XmlFault *fault;
    int line;      /* of the parser, which counts from 1 */
    Str from_line; /* the text from that line on */
    size_t depth;
    bool stopped;
} Parsing;

/* The line that the parser has reached, cut short if the whole document is on one. */
static Span current_line(Parsing *parsing, int line)
{
    for (; parsing->line < line && parsing->from_line.length; parsing->line++) {
        str_split(&parsing->from_line, '\n');
    }
    Str start = str_slice(parsing->from_line, 0, 200);
    return (Span){parsing->source, str_trim(str_split(&start, '\n'), " \t\r")};
}

static void stop(Parsing *parsing)
{
    parsing->stopped = true;
    xmlStopParser(parsing->parser);
}

static Str str_of(const xmlChar *text)
{
    return str_from((const char *)text);
}

static void on_text(void *context, const xmlChar *text, int length)
{
    Parsing *parsing = context;
    if (parsing->visitors->text) {
        buf_add(&parsing->text, (Str){(const char *)text, (size_t)length});
    }
}

static void end_text(Parsing *parsing)
{
    if (!parsing->text.length || parsing->stopped) {
        return;
    }
    const XmlText text = {buf_str(&parsing->text), current_line(parsing, 0).text, parsing->depth};
    if (!parsing->visitors->text(parsing->visitors->context, &text)) {
        stop(parsing);
    }
    parsing->text.length = 0;
}

static void on_start(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     int namespace_count, const xmlChar **namespaces, int count, int defaulted,
                     const xmlChar **parts)
{
    (void)prefix, (void)uri, (void)namespace_count, (void)namespaces, (void)defaulted;
    Parsing *parsing = context;
    end_text(parsing);
    if (parsing->stopped) {
        return;
    }
    const Span at = current_line(parsing, parsing->parser->input->line);
    XmlAttribute attributes[MOST_ATTRIBUTES];
    const XmlElement element = {.name = str_of(name),
                                .at = at.text,
                                .attributes = attributes,
                                .attribute_count = (size_t)MIN(count, MOST_ATTRIBUTES),
                                .depth = parsing->depth + 1};
    for (size_t i = 0; i < element.attribute_count; i++, parts += 5) {
        attributes[i] = (XmlAttribute){str_of(parts[0]),
                                       {(const char *)parts[3], (size_t)(parts[4] - parts[3])}};
    }

    if (!within_limit(parsing->job, at, ++parsing->depth, LIMIT_NESTING, "levels of nesting") ||
        !parsing->visitors->element(parsing->visitors->context, &element)) {
        stop(parsing);
    }
}

static void on_end(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
    (void)name, (void)prefix, (void)uri;
    Parsing *parsing = context;
    end_text(parsing);
    if (parsing->depth) {
        parsing->depth--;
    }
}

/* Whether a quote comes next. Rows of `=` in a comment are no attributes. */
static bool starts_value(Str rest)
{
    rest = str_trim_start(rest, " \t\r\n");
    return rest.length && (rest.data[0] == '"' || rest.data[0] == '\'');
}

/* `markup` runs from one `<` to the next. */
static bool attributes_within_limit(Job *job, const Source *source, Str markup)
{
    if (str_count_byte(markup, '=') <= MOST_ATTRIBUTES) {
        return true;
    }
    size_t count = 0;
    for (Str rest = markup; rest.length;) {
        str_split(&rest, '=');
        if (starts_value(rest)) {
            count++;
        }
    }
    return within_limit(job, (Span){source, str_slice(markup, 0, 0)}, count, MOST_ATTRIBUTES,
                        "attributes of one element");
}

/* A font has no use for a DTD of its own, and that is where entities would be declared. */
static bool check_shape(Job *job, const Source *source)
{
    Str rest = source->bytes;
    str_split(&rest, '<');
    while (rest.length) {
        const Str markup = str_split(&rest, '<');
        if (str_starts_with(markup, STR("!ENTITY")) || str_starts_with(markup, STR("!ATTLIST"))) {
            diag_help(diag_add(job, RULE_DAMAGED_FILE, (Span){source, {markup.data - 1, 8}},
                               "fntc does not read entities or defaults that a DTD declares"),
                      "write the values in place, and remove the DTD");
            return false;
        }
        if (!attributes_within_limit(job, source, markup)) {
            return false;
        }
    }
    return true;
}

static void on_error(void *context, ReportedError *error)
{
    Parsing *parsing = context;
    if (error->level != XML_ERR_FATAL) {
        return;
    }
    if (!parsing->fault->message) {
        Str message = str_from(error->message ? error->message : "");
        parsing->fault->message = str_copy(parsing->job->arena, str_split(&message, '\n'));
        parsing->fault->at = current_line(parsing, error->line);
    }
}

bool xml_read(Job *job, const Source *source, const XmlVisitors *visitors, XmlFault *fault)
{
    /* A declaration must come first, but people leave blank lines above it. */
    const Str text = str_trim_start(str_without_prefix(source->bytes, STR(UTF8_BOM)), " \t\r\n");
    if (!check_shape(job, source)) {
        return false;
    }
    Arena *scratch = arena_new();
    Parsing parsing = {.job = job,
                       .source = source,
                       .visitors = visitors,
                       .text = {.arena = scratch},
                       .fault = fault,
                       .line = 1,
                       .from_line = text};
    os_call_alone(xmlInitParser);
    /* Generators declare no encoding or a wrong one, so the text is always taken as UTF-8. */
    const char *clean = utf8_clean(scratch, text);
    /* libxml2 makes no parser for no bytes. The NUL at the end gets an empty file its message. */
    const int length = MAX((int)str_from(clean).length, 1);
    parsing.parser = allocated(xmlCreateMemoryParserCtxt(clean, length));
    xmlCtxtUseOptions(parsing.parser,
                      XML_PARSE_RECOVER | XML_PARSE_NONET | XML_PARSE_NOENT | XML_PARSE_IGNORE_ENC);
    *parsing.parser->sax = (xmlSAXHandler){.initialized = XML_SAX2_MAGIC,
                                           .startElementNs = on_start,
                                           .endElementNs = on_end,
                                           .characters = on_text,
                                           .cdataBlock = on_text,
                                           .serror = on_error};
    parsing.parser->userData = &parsing;
    xmlParseDocument(parsing.parser);
    xmlFreeDoc(parsing.parser->myDoc);
    xmlFreeParserCtxt(parsing.parser);
    arena_free(scratch);
    return !parsing.stopped;
}

bool xml_read_strictly(Job *job, const Source *source, const XmlVisitors *visitors)
{
    const size_t valid = utf8_valid_length(source->bytes);
    if (valid < source->bytes.length) {
        diag_help(
            diag_add(job, RULE_TEXT_ENCODING, span_at(source, valid), "this is not valid UTF-8"),
            "save the file as UTF-8");
        return false;
    }
    XmlFault fault = {0};
    if (!xml_read(job, source, visitors, &fault)) {
        return false;
    }
    if (fault.message) {
        diag_add(job, RULE_DAMAGED_FILE, fault.at, "this is not valid XML: %s", fault.message);
    }
    return !fault.message;
}

Str xml_attribute(const XmlElement *element, const char *name)
{
    for (size_t i = 0; i < element->attribute_count; i++) {
        if (str_is(element->attributes[i].name, name)) {
            return element->attributes[i].value;
        }
    }
    return STR("");
}

const char *xml_escape(Arena *arena, const char *text)
{
    os_call_alone(xmlInitParser);
    xmlChar *escaped = allocated(
        xmlEncodeSpecialChars(NULL, (const xmlChar *)utf8_printable(arena, str_from(text))));
    const char *copy = str_copy(arena, str_of(escaped));
    free(escaped);
    return copy;
}

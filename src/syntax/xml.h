/* XML, through libxml2: no network, and no entities but the predefined ones. */
#ifndef FNTC_SYNTAX_XML_H
#define FNTC_SYNTAX_XML_H

#include "diag/job.h"

typedef struct {
    Str name, value;
} XmlAttribute;

typedef struct {
    Str name;
    Str at; /* its start tag in the source, as near as the parser tells */
    const XmlAttribute *attributes;
    size_t attribute_count;
    size_t depth; /* 1 for the outermost */
} XmlElement;

/* What stands between two tags, with its references resolved. */
typedef struct {
    Str text;
    Str at;       /* the line of the tag before it */
    size_t depth; /* of the element that holds it */
} XmlText;

/* The first place at which a document is not well formed. */
typedef struct {
    Span at;
    const char *message;
} XmlFault;

/* These return false, with a message, to stop. What they get does not outlive the call. */
typedef struct {
    bool (*element)(void *context, const XmlElement *element);
    bool (*text)(void *context, const XmlText *text); /* may be NULL */
    void *context;
} XmlVisitors;

/* Visits each element, going on after faults as well as it can. False, with a message, if it was
 * stopped or a limit was passed. */
bool xml_read(Job *job, const Source *source, const XmlVisitors *visitors, XmlFault *fault);
/* The same where a fault, or a byte that is not UTF-8, is an error. */
bool xml_read_strictly(Job *job, const Source *source, const XmlVisitors *visitors);
/* Empty if the element has none of that name. */
Str xml_attribute(const XmlElement *element, const char *name);
/* One printable line, fit for an attribute or for text. */
const char *xml_escape(Arena *arena, const char *text);

#endif

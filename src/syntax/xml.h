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
} XmlElement;

/* The first place at which a document is not well formed. */
typedef struct {
    Span at;
    const char *message;
} XmlFault;

/* Returns false, with a message, to stop. */
typedef bool XmlVisitor(void *context, const XmlElement *element);

/* Visits each element, going on after faults as well as it can. False, with a message, if it was
 * stopped or a limit was passed. */
bool xml_read(Job *job, const Source *source, XmlVisitor *visit, void *context, XmlFault *fault);
/* One printable line, fit for an attribute or for text. */
const char *xml_escape(Arena *arena, const char *text);

#endif

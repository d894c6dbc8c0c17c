/* What a fresh strip shares with one that grows. */
#ifndef FNTC_FORMAT_MUGEN_WRITE_V1_H
#define FNTC_FORMAT_MUGEN_WRITE_V1_H

#include "format/writer.h"

/* To M.U.G.E.N a digit of width 0, which is missing; to Ikemen GO the space, which it skips. */
#define NO_DIGIT_0 "0X20 0 0"

/* Holds the size against a PCX's and the run's limits, and reserves the memory. */
bool mugen_strip_may_be_written(Writer *writer, Span at, uint64_t width, uint64_t height,
                                const char *advice);
/* A line of the [Map], without its end. */
void mugen_add_entry(Buf *text, uint32_t codepoint, bool is_disguised, uint32_t column,
                     uint32_t width);

#endif

/* The rule table, for people. */
#ifndef FNTC_REPORT_RULES_H
#define FNTC_REPORT_RULES_H

#include "diag/rules.h"
#include "report/style.h"

void rules_print_list(Text *out);
void rule_print(Text *out, const Rule *rule);
/* The whole of docs/rules.md. */
void rule_print_markdown(Text *out, const Rule *rule);
void rules_print_markdown(Text *out);

#endif

#include "cli/converting.h"

static void run(Call *call)
{
    const Options *options = &call->options;
    Conversion conversion = conversion_from(call->run, options);
    if (!call_settle(call)) {
        return;
    }
    const StringList outputs = option_list(options, OPTION_OUTPUT_FOLDER);
    const Inputs inputs = call_discover(call, options, &outputs);
    converting_run(call, &conversion, &inputs);
}

const Command convert_command = {
    "convert",
    CONVERT,
    "INPUT... --to FORMAT -o DIR",
    1,
    SIZE_MAX,
    "convert fonts, and prove that the result draws the same",
    "Converts each font, reads the result back, and compares it with the source glyph by glyph. A "
    "font that would change is refused, and nothing of it is written. An INPUT is a font file, a "
    "folder, a ZIP, or a path into one.",
    "fntc convert big.def --to pge -o out\n"
    "fntc convert pack.zip --to bmfont --bank all -o out\n"
    "fntc convert Title.ttf --size 24 --chars 32-126 --outline 1 --to mugen -o font",
    run,
};

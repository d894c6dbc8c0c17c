/* libxml2 and libzip bring in ICU, libstdc++ and OpenSSL, which take longer to load than a small
 * font takes to convert. So where the build found their sonames, they are loaded when first needed.
 * Elsewhere they are linked as usual. */
#ifndef FNTC_BASE_LAZY_H
#define FNTC_BASE_LAZY_H

#include "base/os.h"

#if defined(XML_SONAME) && defined(ZIP_SONAME)
#define LAZY(soname, name) (__typeof__(name) *)os_library_function(soname, #name)
#else
#define LAZY(soname, name) name
#endif

#endif

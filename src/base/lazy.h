#ifndef FNTC_BASE_LAZY_H
#define FNTC_BASE_LAZY_H

#include "base/os.h"

#define LAZY(soname, name) name

#endif

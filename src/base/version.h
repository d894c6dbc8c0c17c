#ifndef FNTC_BASE_VERSION_H
#define FNTC_BASE_VERSION_H

#define FNTC_VERSION "0.1.0"

#endif

#ifndef FNTC_BASE_VERSION_H
#define FNTC_BASE_VERSION_H

#define FNTC_VERSION "0.3.0"

#endif

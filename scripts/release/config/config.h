/* What libunistring's configure would find for MinGW, as far as the files that we compile ask. */
#define HAVE_INLINE 1
#define _GL_ATTRIBUTE_CONST __attribute__((const))
#define _GL_ATTRIBUTE_FALLTHROUGH __attribute__((fallthrough))
#define _GL_ATTRIBUTE_MAYBE_UNUSED __attribute__((unused))
#define _GL_ATTRIBUTE_PURE __attribute__((pure))
#define _GL_UNUSED __attribute__((unused))
#define _GL_ATTRIBUTE_PACKED __attribute__((packed))

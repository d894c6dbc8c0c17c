dnl Optional: records the prefix, compiler and flags in config.mk, which the Makefile includes.
AC_INIT([fntc], m4_bregexp(m4_include([src/base/version.h]), [VERSION "\(.*\)"], [\1]))
AC_CONFIG_SRCDIR([src/base/version.h])

dnl The Makefile has the default flags, so autoconf's own are dropped.
given_cflags=${CFLAGS+"CFLAGS = $CFLAGS"}
AC_SUBST([given_cflags])
AC_PROG_CC
AC_ARG_VAR([PKG_CONFIG], [the pkg-config program])
AC_CHECK_TOOL([PKG_CONFIG], [pkg-config], [pkg-config])

AC_MSG_CHECKING([for the libraries])
${MAKE-make} -s -f "$srcdir/Makefile" find-libraries \
    CC="$CC" CPPFLAGS="$CPPFLAGS" PKG_CONFIG="$PKG_CONFIG" || AC_MSG_ERROR([a library is missing])
AC_MSG_RESULT([yes])

AC_CONFIG_FILES([config.mk])
AC_CONFIG_COMMANDS([Makefile], [test -f Makefile || echo "include $srcdir/Makefile" >Makefile])
AC_OUTPUT

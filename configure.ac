AC_PREREQ([2.69])
AC_INIT([Cornet], [0.1.0], [], [cornet])
AC_CONFIG_SRCDIR([src/base/alloc.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects -Wall -Wno-portability])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_SYS_LARGEFILE
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_AWK
PKG_PROG_PKG_CONFIG
dnl The students' guides are served as pages.
AC_CHECK_PROG([HAVE_CMARK_GFM], [cmark-gfm], [yes])
AS_IF([test -z "$HAVE_CMARK_GFM"], [AC_MSG_ERROR([cmark-gfm is missing: install cmark-gfm])])
dnl A page's scripts are served as one file, and so are its style sheets.
AC_CHECK_PROG([HAVE_ESBUILD], [esbuild], [yes])
AS_IF([test -z "$HAVE_ESBUILD"], [AC_MSG_ERROR([esbuild is missing: install esbuild])])

dnl CORNET_TRY_FLAG(VARIABLE, FLAG): appends FLAG if a program builds with it and no warning.
AC_DEFUN([CORNET_TRY_FLAG], [
  AC_MSG_CHECKING([whether $CC accepts $2])
  cornet_saved_cflags=$CFLAGS
  CFLAGS="$CFLAGS -Werror $2"
  AC_LINK_IFELSE([AC_LANG_SOURCE([[#include <string.h>
                                   int main(void) { return 0; }]])],
    [AC_MSG_RESULT([yes]); $1="$$1 $2"], [AC_MSG_RESULT([no])])
  CFLAGS=$cornet_saved_cflags])

CORNET_CFLAGS="-std=gnu11 -pthread -Wall -Wextra -Wno-unused-parameter -Wshadow -Wformat=2 -Wstrict-prototypes"
CORNET_CFLAGS="$CORNET_CFLAGS -Wmissing-prototypes -Wwrite-strings -Wvla"
CORNET_CFLAGS="$CORNET_CFLAGS -Wno-missing-field-initializers"
CORNET_LDFLAGS=

AC_ARG_ENABLE([static-server],
  [AS_HELP_STRING([--enable-static-server], [link cornetd and cornetctl with no shared library])])
AS_IF([test "x$enable_static_server" = xyes], [
  PKG_CONFIG="$PKG_CONFIG --static"
  CORNET_TRY_FLAG([CORNET_STATIC], [-static])
  AS_IF([test -z "$CORNET_STATIC"], [AC_MSG_ERROR([$CC cannot link a static program])])])
AC_SUBST([CORNET_STATIC])

AC_ARG_ENABLE([hardening],
  [AS_HELP_STRING([--disable-hardening], [leave out the hardening flags, as sanitizers need])])
AS_IF([test "x$enable_hardening" != xno], [
  CORNET_TRY_FLAG([CORNET_CFLAGS], [-D_FORTIFY_SOURCE=2])
  CORNET_TRY_FLAG([CORNET_CFLAGS], [-fstack-protector-strong])
  CORNET_TRY_FLAG([CORNET_CFLAGS], [-fstack-clash-protection])
  CORNET_TRY_FLAG([CORNET_CFLAGS], [-fcf-protection])
  CORNET_TRY_FLAG([CORNET_CFLAGS], [-fPIE])
  AS_IF([test -z "$CORNET_STATIC"], [CORNET_TRY_FLAG([CORNET_LDFLAGS], [-fPIE -pie])])
  CORNET_TRY_FLAG([CORNET_LDFLAGS], [-Wl,-z,relro,-z,now])])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat warnings as errors])])
AS_IF([test "x$enable_werror" = xyes], [CORNET_CFLAGS="$CORNET_CFLAGS -Werror"])
AC_SUBST([CORNET_CFLAGS])
AC_SUBST([CORNET_LDFLAGS])

PKG_CHECK_MODULES([COMMON], [libbsd-overlay libsodium libutf8proc qrcodegen])
PKG_CHECK_MODULES([SERVER], [libevent >= 2.1 sqlite3 >= 3.35 icu-i18n icu-uc])
PKG_CHECK_MODULES([CTL], [libedit libevent >= 2.1 jansson icu-uc])
dnl ICU is written in C++, which its pkg-config file does not say.
AS_IF([test -n "$CORNET_STATIC"], [COMMON_LIBS="$COMMON_LIBS -lstdc++ -lm"])
dnl libcsv has no pkg-config file.
AC_CHECK_HEADER([csv.h], [], [AC_MSG_ERROR([csv.h is missing: install libcsv-dev])])
AC_CHECK_LIB([csv], [csv_parse], [CTL_LIBS="$CTL_LIBS -lcsv"],
  [AC_MSG_ERROR([libcsv is missing: install libcsv-dev])])
dnl Debian has no static libzip, so a static build leaves workbooks out.
AS_IF([test -z "$CORNET_STATIC"], [
  PKG_CHECK_MODULES([WORKBOOK], [libzip expat])
  CTL_CFLAGS="$CTL_CFLAGS $WORKBOOK_CFLAGS" CTL_LIBS="$CTL_LIBS $WORKBOOK_LIBS"
  AC_DEFINE([HAVE_WORKBOOKS], [1], [Define if cornetctl reads .xlsx and .ods.])])
AM_CONDITIONAL([HAVE_WORKBOOKS], [test -z "$CORNET_STATIC"])
dnl Debian has no static libraries for all that libssh needs.
AC_ARG_WITH([ssh], [AS_HELP_STRING([--without-ssh], [leave out the door for ssh, and libssh])],
  [], [with_ssh=${CORNET_STATIC:+no}])
AS_IF([test "x$with_ssh" != xno], [
  PKG_CHECK_MODULES([SSH], [libssh >= 0.9], [],
    [AC_MSG_ERROR([libssh is missing: install libssh-dev, or add --without-ssh])])
  SERVER_CFLAGS="$SERVER_CFLAGS $SSH_CFLAGS" SERVER_LIBS="$SERVER_LIBS $SSH_LIBS"
  AC_DEFINE([HAVE_SSH], [1], [Define if cornetd has a door for ssh.])])
AM_CONDITIONAL([HAVE_SSH], [test "x$with_ssh" != xno])
dnl A static library needs those that it uses, and its package does not always bring them.
AS_IF([test -n "$CORNET_STATIC"], [
  AC_MSG_CHECKING([for the static libraries])
  cornet_saved_libs=$LIBS
  LIBS="$CORNET_STATIC $SERVER_LIBS $CTL_LIBS $COMMON_LIBS $LIBS"
  AC_LINK_IFELSE([AC_LANG_PROGRAM()], [AC_MSG_RESULT([yes])],
    [AC_MSG_ERROR([a static library is missing, often that of zlib1g-dev or g++: see config.log])])
  LIBS=$cornet_saved_libs])
AC_SEARCH_LIBS([round], [m])
AC_CHECK_DECLS([TCP_KEEPIDLE, TCP_USER_TIMEOUT], [], [], [[#include <netinet/tcp.h>]])
AC_CHECK_DECL([SOCK_CLOEXEC], [],
  [AC_DEFINE([SOCK_CLOEXEC], [0], [Define to 0 where sockets have no such flag.])],
  [[#include <sys/socket.h>]])

dnl The choice of a clone is made as the program loads, which some systems and sanitizers cannot do.
AC_CACHE_CHECK([whether functions can be cloned for AVX2], [cornet_cv_target_clones],
  [AC_RUN_IFELSE([AC_LANG_SOURCE([[
     __attribute__((target_clones("avx2", "default"))) static int twice(int n) { return 2 * n; }
     int main(int argc, char **argv) { (void)argv; return twice(argc) != 2; }]])],
    [cornet_cv_target_clones=yes], [cornet_cv_target_clones=no], [cornet_cv_target_clones=no])])
AS_IF([test "$cornet_cv_target_clones" = yes],
  [AC_DEFINE([HAVE_TARGET_CLONES], [1], [Define if functions can be cloned for AVX2.])])

dnl The tests' tools are optional: `make check` skips what it cannot run, and says so.
PKG_CHECK_MODULES([CMOCKA], [cmocka], [have_cmocka=yes], [have_cmocka=no])
AM_CONDITIONAL([HAVE_CMOCKA], [test "$have_cmocka" = yes])

dnl The first python3 on the PATH may not see the system's modules.
AC_ARG_VAR([PYTHON], [a Python 3 that has pytest, for the tests])
AC_CACHE_CHECK([for a Python that has pytest], [ac_cv_path_PYTHON],
  [AC_PATH_PROGS_FEATURE_CHECK([PYTHON], [python3],
    [$ac_path_PYTHON -c 'import pytest' 2>/dev/null &&
       ac_cv_path_PYTHON=$ac_path_PYTHON ac_path_PYTHON_found=:],
    [ac_cv_path_PYTHON=no], [/usr/bin$PATH_SEPARATOR$PATH])])
AC_SUBST([PYTHON], [$ac_cv_path_PYTHON])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT

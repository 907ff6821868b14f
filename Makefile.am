# One non-recursive build. Each folder lists its own files in its local.am.

AM_CPPFLAGS = -include config.h -I$(srcdir)/src $(COMMON_CFLAGS) $(SERVER_CFLAGS) $(CTL_CFLAGS)
AM_CPPFLAGS += -DLOCALSTATEDIR='"$(localstatedir)"'
AM_CFLAGS = $(CORNET_CFLAGS)
AM_LDFLAGS = $(CORNET_LDFLAGS)
ARFLAGS = cr

bin_PROGRAMS =
noinst_LIBRARIES =
CLEANFILES =
EXTRA_DIST = README.md

include src/local.am
include src/web/local.am
include src/cornetctl/local.am
include tests/local.am
include doc/local.am
include contrib/local.am
include contrib/bots/local.am

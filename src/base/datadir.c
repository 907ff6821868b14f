/* The data folder's path, and its socket's address. */
#include <fcntl.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "base/datadir.h"

char *datadir_default(void)
{
    static const char *const places[][2] = {
        {"CORNET_DATA", ""},
        {"XDG_STATE_HOME", "/cornet"},
        {"HOME", "/.local/state/cornet"},
    };

    for (size_t i = 0; i < COUNT_OF(places); i++) {
        const char *base = getenv(places[i][0]);
        if (base != NULL && *base != '\0')
            return xasprintf("%s%s", base, places[i][1]);
    }
    return NULL;
}

static int datadir_attach(int fd, const struct sockaddr_un *address, bool server)
{
    const struct sockaddr *generic = (const struct sockaddr *)address;

    return server ? bind(fd, generic, sizeof *address) : connect(fd, generic, sizeof *address);
}

static int datadir_reach(int fd, const char *folder, bool server)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    size_t room = sizeof address.sun_path;

    if ((size_t)snprintf(address.sun_path, room, "%s/" DATADIR_SOCKET, folder) < room)
        return datadir_attach(fd, &address, server);

    /* An address holds about 100 bytes. From inside the folder, the socket's name is enough. */
    int here = open(".", O_RDONLY | O_CLOEXEC);
    if (here < 0)
        return -1;
    strlcpy(address.sun_path, DATADIR_SOCKET, room);
    int result = chdir(folder) == 0 ? datadir_attach(fd, &address, server) : -1;
    int cause = errno;
    if (fchdir(here) != 0) {
        result = -1;
        cause = errno;
    }
    close(here);
    errno = cause;
    return result;
}

int datadir_bind(int fd, const char *folder)
{
    return datadir_reach(fd, folder, true);
}

int datadir_connect(int fd, const char *folder)
{
    return datadir_reach(fd, folder, false);
}

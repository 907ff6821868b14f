/* Choosing between the user's own server and the system's. */
#include <err.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/datadir.h"
#include "cornetctl/cornetctl.h"

/* A killed server leaves its socket behind, so only connecting tells. */
static bool service_is_vacant(const char *folder)
{
    int fd = socket(AF_UNIX, SOCK_STREAM, 0);

    if (fd < 0)
        return false;
    bool vacant = datadir_connect(fd, folder) != 0 &&
                  (errno == ENOENT || errno == ECONNREFUSED || errno == EACCES);
    close(fd);
    return vacant;
}

bool service_replaces(const char *own)
{
    return access(SERVICE_FOLDER, F_OK) == 0 && (own == NULL || service_is_vacant(own));
}

bool service_check_access(enum lang lang)
{
    if (access(SERVICE_FOLDER "/" DATADIR_SOCKET, W_OK) == 0 || errno != EACCES)
        return true;
    warnx(IN_LANG(lang,
                  "you have no server running, and may not open the service's %s\n"
                  "Use sudo cornetctl.",
                  "aucun serveur ne tourne pour vous, et celui du service (%s) vous est interdit\n"
                  "Utilisez sudo cornetctl."),
          SERVICE_FOLDER "/" DATADIR_SOCKET);
    return false;
}

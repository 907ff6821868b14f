/* The data folder, the descriptor limit and the loop. */
#include <err.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/base.h"
#include "base/datadir.h"
#include "base/log.h"
#include "cornetd/cornetd.h"
#include "net/net.h"

enum {
    /* Standard streams, listeners, pipes and files, then the connections beyond the limit. */
    DESCRIPTORS_RESERVED = 24 + CONNS_CLOSING_MAX + CONNS_ADMINS_MAX,
    DESCRIPTORS_MAX = 1 << 20,
};

char *setup_data_folder(const char *given)
{
    char *path = given != NULL ? xstrdup(given) : datadir_default();

    if (path == NULL)
        errx(1, "no data folder: give --data, or set CORNET_DATA or HOME");
    for (char *slash = strchr(path + 1, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (access(path, F_OK) != 0 && mkdir(path, 0700) != 0 && errno != EEXIST)
            err(1, "cannot create the data folder's parent %s", path);
        *slash = '/';
    }
    if (mkdir(path, 0700) != 0 && errno != EEXIST)
        err(1, "cannot create the data folder %s", path);

    char *absolute = realpath(path, NULL);
    struct stat folder;
    if (absolute == NULL || stat(absolute, &folder) != 0)
        err(1, "cannot use the data folder %s", path);
    if (!S_ISDIR(folder.st_mode))
        errc(1, ENOTDIR, "cannot use the data folder %s", path);
    free(path);
    return absolute;
}

/* Returns the most connections that the descriptors allow. */
static int setup_descriptors(int wanted)
{
    struct rlimit limit;

    if (getrlimit(RLIMIT_NOFILE, &limit) != 0)
        err(1, "cannot read the descriptor limit");
    struct rlimit raised = {MIN(limit.rlim_max, DESCRIPTORS_MAX), limit.rlim_max};
    if (setrlimit(RLIMIT_NOFILE, &raised) == 0)
        limit = raised;

    int descriptors = (int)MIN(limit.rlim_cur, DESCRIPTORS_MAX);
    int allowed = MAX(descriptors - DESCRIPTORS_RESERVED, descriptors / 4);
    if (wanted > allowed)
        log_warn("limit", "max_clients=%d cause=\"the descriptor limit is %d\"", allowed,
                 descriptors);
    return allowed;
}

const char *setup_limits(struct config *config)
{
    int allowed = setup_descriptors(config->max_clients);
    const char *tightest = "--max-clients";

    if (config->max_clients == LIMIT_DEFAULT || config->max_clients >= allowed) {
        config->max_clients = allowed;
        tightest = "ulimit -Hn";
    }
    /* A whole hall may come from one address, but it must leave room for the others. */
    if (config->max_per_address == LIMIT_DEFAULT)
        config->max_per_address = config->max_clients * 7 / 8;
    else if (config->max_per_address > 0 && config->max_per_address < config->max_clients)
        tightest = "--max-per-address";
    return tightest;
}

/* evhttp changes five times for each request what it waits for. With a changelist, the kernel is
 * told once a turn. That is safe as long as no watched descriptor is duplicated. */
struct event_base *setup_loop(void)
{
    struct event_config *config = xchecked(event_config_new());

    event_config_set_flag(config, EVENT_BASE_FLAG_EPOLL_USE_CHANGELIST);
    struct event_base *loop = event_base_new_with_config(config);
    event_config_free(config);
    if (loop == NULL)
        errx(1, "cannot start libevent");
    return loop;
}

/* The server's clocks, and the outages of its disk, which stop that of the games. */
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "engine/engine.h"

int64_t server_uptime(struct server *server)
{
    /* Every tick comes through here, so a much longer silence is time that nobody could play. */
    const int64_t tick = SECOND / TICKS_PER_SECOND;
    int64_t now = clock_steady();

    if (now - server->awake_at > 2 * tick)
        server->slept += now - server->awake_at - tick;
    server->awake_at = now;
    return now - server->slept;
}

int64_t server_time(struct server *server)
{
    return (server->storing ? server_uptime(server) : server->halted_at) - server->lost;
}

/* The start of an outage cannot go in the database. It is the date of an empty file, for which even
 * a full disk usually has room. */
static char *outage_path(const struct server *server)
{
    return xasprintf("%s/outage", server->config.data);
}

void server_recall_outage(struct server *server)
{
    char *path = outage_path(server);
    struct stat file;

    server->storing = true;
    if (stat(path, &file) == 0)
        server->stalled_at = file.st_mtime * SECOND;
    free(path);
}

static void outage_begin(struct server *server)
{
    char *path = outage_path(server);
    int fd = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);

    server->stalled_at = clock_wall();
    if (fd >= 0) {
        struct timespec date = {.tv_sec = server->stalled_at / SECOND};
        futimens(fd, (struct timespec[]){date, date});
        close(fd);
    }
    free(path);
}

static void outage_end(struct server *server)
{
    char *path = outage_path(server);

    server->stalled_at = 0;
    unlink(path);
    free(path);
    if (log_due(&server->next_recovery_report))
        log_info("storage", "state=recovered");
}

int64_t server_disk_room(const struct server *server)
{
    struct statvfs disk;

    if (statvfs(server->config.data, &disk) != 0 || disk.f_blocks == 0)
        return -1;
    return (int64_t)((geteuid() == 0 ? disk.f_bfree : disk.f_bavail) * disk.f_frsize);
}

void server_note_write(struct server *server, bool stored)
{
    if (server->storing && !stored)
        server->halted_at = server_uptime(server);
    else if (!server->storing && stored)
        server->lost += server_uptime(server) - server->halted_at;
    server->storing = stored;
    if (!stored && server->stalled_at == 0)
        outage_begin(server);
    else if (stored && server->stalled_at != 0)
        outage_end(server);
}

int64_t server_stamp(struct server *server)
{
    return ++server->last_stamp;
}

void server_saw_stamp(struct server *server, int64_t stamp)
{
    server->last_stamp = MAX(server->last_stamp, stamp);
}

void server_stop(struct server *server)
{
    server->stopping = true;
    event_base_loopbreak(server->loop);
}

/* Preloaded into cornetd by test_faults.py, to make its disk misbehave. A fault lasts while a file
 * of its name is in the folder that FAULTY_DISK names:
 *
 *   full        no file can grow
 *   unwritable  nor can one be written over, as on a full copy-on-write disk
 *   unsyncable  writes go through, and then cannot be synced
 *   slow        a sync creates the file "stalled", and waits
 *   fatal       a write kills the process
 *
 * None applies while the file "grace" holds bytes, of which each sync takes one.
 * While the file "unlucky" holds bytes, each random number takes one and is 0, so that ids collide.
 */
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *disk_path(char path[PATH_MAX], const char *name)
{
    snprintf(path, PATH_MAX, "%s/%s", getenv("FAULTY_DISK"), name);
    return path;
}

static off_t disk_grace(void)
{
    struct stat file;

    return stat(disk_path((char[PATH_MAX]){0}, "grace"), &file) == 0 ? file.st_size : 0;
}

static bool disk_is(const char *fault)
{
    return access(disk_path((char[PATH_MAX]){0}, fault), F_OK) == 0 && disk_grace() == 0;
}

static int disk_fail(int cause)
{
    errno = cause;
    return -1;
}

ssize_t pwrite64(int fd, const void *buf, size_t n, off64_t offset)
{
    ssize_t (*real)(int, const void *, size_t, off64_t);
    struct stat file;

    if (disk_is("fatal"))
        raise(SIGKILL);
    if (disk_is("unwritable") ||
        (disk_is("full") && fstat(fd, &file) == 0 && offset + (off64_t)n > file.st_size))
        return disk_fail(ENOSPC);
    *(void **)&real = dlsym(RTLD_NEXT, "pwrite64");
    return real(fd, buf, n, offset);
}

/* Nothing is really synced: the tests end processes, and the kernel keeps what those wrote. */
int fsync(int fd)
{
    (void)fd;
    if (disk_is("slow"))
        close(creat(disk_path((char[PATH_MAX]){0}, "stalled"), 0600));
    while (disk_is("slow"))
        usleep(1000);
    if (disk_grace() > 0)
        return truncate(disk_path((char[PATH_MAX]){0}, "grace"), disk_grace() - 1);
    return disk_is("unsyncable") ? disk_fail(EIO) : 0;
}

uint32_t arc4random_uniform(uint32_t upper_bound)
{
    const char *path = disk_path((char[PATH_MAX]){0}, "unlucky");
    uint32_t (*real)(uint32_t);
    struct stat file;

    if (stat(path, &file) == 0 && file.st_size > 0 && truncate(path, file.st_size - 1) == 0)
        return 0;
    *(void **)&real = dlsym(RTLD_NEXT, "arc4random_uniform");
    return real(upper_bound);
}

int fdatasync(int fildes)
{
    return fsync(fildes);
}

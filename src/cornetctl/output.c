/* Writing a draft beside the file, then renaming it. */
#include <err.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/datadir.h"
#include "cornetctl/cornetctl.h"

static bool output_is_servers(const struct stat *file, const char *folder)
{
    static const char *const names[] = {DATADIR_DATABASE, DATADIR_DATABASE "-wal"};
    bool same = false;

    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char *path = xasprintf("%s/%s", folder, names[i]);
        struct stat own;
        same |= stat(path, &own) == 0 && own.st_dev == file->st_dev && own.st_ino == file->st_ino;
        free(path);
    }
    return same;
}

static void output_complain(const struct output *output)
{
    warn(IN_LANG(output->lang, "cannot write %s", "impossible d'écrire %s"), output->path);
}

bool output_may_replace(const struct link *link, const char *path)
{
    struct stat file;

    if (stat(path, &file) != 0 || !S_ISREG(file.st_mode) || output_is_servers(&file, link->folder))
        return true;
    return confirm(link, xasprintf(IN_LANG(link->lang, "%s exists. Replace it? [y/N]",
                                           "%s existe déjà. Le remplacer ? [o/N]"),
                                   path));
}

bool output_open(struct output *output, const struct link *link, const char *path)
{
    struct stat file;
    bool exists = stat(path, &file) == 0;

    *output = (struct output){.path = path, .lang = link->lang};
    if (exists && output_is_servers(&file, link->folder)) {
        warnx(IN_LANG(link->lang, "%s is the running server's own data: choose another file",
                      "%s contient les données du serveur en marche : choisissez un autre fichier"),
              path);
        return false;
    }
    if (exists && !S_ISREG(file.st_mode)) {
        output->stream = fopen(path, "w");
    } else {
        output->draft = xasprintf("%s.XXXXXX", path);
        int fd = mkstemp(output->draft);
        output->stream = fd >= 0 ? xchecked(fdopen(fd, "w")) : NULL;
    }
    if (output->stream == NULL) {
        output_complain(output);
        free(output->draft);
    }
    return output->stream != NULL;
}

bool output_close(struct output *output, bool keep)
{
    bool kept = keep && fflush(output->stream) == 0 && !ferror(output->stream) &&
                (output->draft == NULL ||
                 (fsync(fileno(output->stream)) == 0 && rename(output->draft, output->path) == 0));

    if (keep && !kept)
        output_complain(output);
    fclose(output->stream);
    if (!kept && output->draft != NULL)
        unlink(output->draft);
    free(output->draft);
    return kept;
}

/* Making up names. */
#include "features/class/private.h"

struct reservation *nickname_claim(struct players *players, char name[NAME_SIZE])
{
    static const char *const animals[] = {
        "Anaconda", "Bison",   "Caribou", "Chinchilla", "Cobra",  "Condor", "Coyote", "Dingo",
        "Dragon",   "Gazelle", "Gecko",   "Hamster",    "Ibis",   "Impala", "Jaguar", "Kiwi",
        "Koala",    "Lion",    "Lynx",    "Mustang",    "Ocelot", "Okapi",  "Panda",  "Puma",
        "Python",   "Tapir",   "Toucan",  "Wallaby",    "Wombat",
    };
    static const char *const hues[] = {
        "Agate", "Bronze",  "Chrome", "Cobalt", "Cyan", "Fuchsia", "Indigo", "Jade",
        "Lotus", "Magenta", "Mauve",  "Olive",  "Onyx", "Orange",  "Quartz", "Turquoise",
    };

    /* Numbers come in once the plain names run short, and grow as those do too. */
    for (uint32_t attempt = 0;; attempt++) {
        const char *animal = animals[arc4random_uniform(COUNT_OF(animals))];
        if (attempt < 4)
            snprintf(name, NAME_SIZE, "%s-%s", animal, hues[arc4random_uniform(COUNT_OF(hues))]);
        else
            snprintf(name, NAME_SIZE, "%s-%u", animal, 100 + arc4random_uniform(200 * attempt));
        if (players_name_obstacle(players, name, NULL) == NULL)
            return players_reserve(players, name);
    }
}

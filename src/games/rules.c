/* Numbering the families' rule sets, and finding them by their ids. */
#include "games/family.h"

static size_t rules_custom_count(const struct family *family)
{
    return family->custom != NULL ? family->custom->count : 0;
}

size_t rules_named(void)
{
    size_t count = 0;

    for (size_t i = 0; families[i] != NULL; i++)
        count += families[i]->rules->set_count;
    return count;
}

size_t rules_count(void)
{
    size_t count = rules_named();

    for (size_t i = 0; families[i] != NULL; i++)
        count += rules_custom_count(families[i]);
    assert(count <= RULES_MAX);
    return count;
}

/* The row at `*index`, with its family. Past the last row, NULL, and `*index` says how far past. */
static const struct rule_set *rules_row(size_t *index, uint8_t *family)
{
    for (*family = 0; families[*family] != NULL; (*family)++) {
        const struct family_rules *own = families[*family]->rules;
        if (*index < own->set_count)
            return &own->sets[*index];
        *index -= own->set_count;
    }
    return NULL;
}

static const struct rule_set *rules_row_at(size_t index)
{
    return rules_row(&index, &(uint8_t){0});
}

struct rules rules_at(size_t index)
{
    struct rules rules = {(uint16_t)index};
    const struct rule_set *set = rules_row(&index, &rules.family);

    if (set != NULL) {
        rules.endless = set->endless;
        if (set->settings != NULL)
            memcpy(rules.settings, set->settings, family_of(rules)->rules->settings_size);
        return rules;
    }
    for (rules.family = 0; index >= rules_custom_count(family_of(rules)); rules.family++)
        index -= rules_custom_count(family_of(rules));
    family_of(rules)->custom->settings(index, rules.settings);
    return rules;
}

/* The rule set with a name that has the same settings, if there is one. */
static struct rules rules_canonical(struct rules rules)
{
    for (size_t i = 0; i < rules_named(); i++) {
        struct rules named = rules_at(i);
        if (named.family == rules.family && !named.endless &&
            memcmp(named.settings, rules.settings, SETTINGS_BYTES) == 0)
            return named;
    }
    return rules;
}

/* What follows the prefix of the family's custom ids, or NULL. */
static const char *rules_after_prefix(const struct family *family, const char *id)
{
    size_t length = strlen(family->name);

    if (family->custom == NULL || strncmp(id, family->name, length) != 0 || id[length] != '-')
        return NULL;
    return id + length + 1;
}

bool rules_parse(const char *id, struct rules *rules)
{
    size_t index = 0;

    for (const struct rule_set *set; (set = rules_row_at(index)) != NULL; index++) {
        if (strcmp(id, set->id) == 0 || (set->alias != NULL && strcmp(id, set->alias) == 0)) {
            *rules = rules_at(index);
            return true;
        }
    }
    for (size_t i = 0; families[i] != NULL; index += rules_custom_count(families[i++])) {
        const char *text = rules_after_prefix(families[i], id);
        int number = text != NULL ? families[i]->custom->parse(text) : -1;
        if (number >= 0) {
            *rules = rules_canonical(rules_at(index + (size_t)number));
            return true;
        }
    }
    return false;
}

bool rules_meant(const char *keyword)
{
    for (size_t i = 0; families[i] != NULL; i++)
        if (rules_after_prefix(families[i], keyword) != NULL)
            return true;
    return rules_parse(keyword, &(struct rules){0});
}

void rules_suggest(struct suggestion *suggestion)
{
    for (size_t i = 0; i < rules_named(); i++)
        suggest_offer(suggestion, rules_row_at(i)->id);
}

const char *rules_id(struct rules rules, char space[RULES_ID_SIZE])
{
    const struct rule_set *set = rules_row_at(rules.index);

    if (set != NULL)
        return set->id;
    family_of(rules)->custom->id(rules, space);
    return space;
}

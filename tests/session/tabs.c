#include "tabs.h"

#include <core/dice.h>

enum { MOST_TABS = 32, MOST_ENTRIES = 32 };

dji_solvers solvers = {.table_bytes = 1 << 22};
bool store_is_full;

static dji_session *tabs[MOST_TABS];
static int tab_count;
static struct {
    const char *key;
    const char *text;
} entries[MOST_ENTRIES];
static uint64_t dice;

static int find(const char *key)
{
    int i = 0;
    while (entries[i].key && strcmp(entries[i].key, key) != 0)
        i++;
    require(i < MOST_ENTRIES - 1, "the store is too small");
    return i;
}

void put_stored(const char *key, const char *text)
{
    const int i = find(key);
    entries[i].key = text_of("%s", key);
    entries[i].text = text_of("%s", text);
}

const char *stored(const char *prefix)
{
    const char *all = "";
    for (int i = 0; entries[i].key; i++)
        if (strncmp(entries[i].key, prefix, strlen(prefix)) == 0)
            all = text_of("%s%s", all, entries[i].text);
    return all;
}

void delete_stored(const char *part_of_text)
{
    for (int i = 0; entries[i].key; i++)
        if (strstr(entries[i].text, part_of_text))
            entries[i].text = "";
}

static bool read_key(void *context, const char *key, dji_text *text, dji_refusal *why)
{
    (void)context, (void)why;
    if (entries[find(key)].key)
        dji_print(text, "%s", entries[find(key)].text);
    return true;
}

static bool write_key(void *context, const char *key, const char *text, bool is_finished,
                      dji_refusal *why)
{
    (void)context, (void)is_finished;
    if (store_is_full)
        return dji_refuse(why, "it is full");
    put_stored(key, text);
    return true;
}

static dji_session *try_link(const char *link, dji_refusal *why)
{
    static const dji_store store = {.read = read_key, .write = write_key};
    return dji_session_open((dji_host){&store, dji_roll(&dice), true}, link, why);
}

/* As a page does it, with the question apart from the session. */
static void settle(dji_session *tab)
{
    const dji_view *const view = dji_session_view(tab);
    while (view->ticket != 0 || view->beat > 0) {
        dji_question *const question = dji_session_question(tab);
        if (question) {
            assert_true(dji_question_run(question, &solvers, &(dji_budget){0}));
            dji_session_answer(tab, question);
        } else {
            assert_true(dji_session_act(tab, "tick", &(dji_refusal){0}));
        }
        free(question);
    }
}

dji_session *open_tab(const char *link)
{
    dji_refusal why;
    dji_session *const tab = try_link(link, &why);
    require(tab && tab_count < MOST_TABS, "%s: %s", link, why.text);
    tabs[tab_count++] = tab;
    settle(tab);
    return tab;
}

const char *link_refusal(const char *link)
{
    dji_refusal why;
    require(!try_link(link, &why), "%s opens", link);
    return text_of("%s", why.text);
}

int close_tabs(void **state)
{
    (void)state;
    while (tab_count > 0)
        dji_session_free(tabs[--tab_count]);
    dji_solvers_free(&solvers);
    solvers = (dji_solvers){.table_bytes = solvers.table_bytes};
    memset(entries, 0, sizeof entries);
    store_is_full = false;
    return 0;
}

void act(dji_session *tab, const char *actions)
{
    for (const char *at = actions; *at != '\0'; at += *at == ';') {
        const char *const action = text_of("%.*s", (int)strcspn(at, ";"), at);
        dji_refusal why;
        require(dji_session_act(tab, action, &why), "%s: %s", action, why.text);
        settle(tab);
        at += strlen(action);
    }
}

void drop(dji_session *tab, const char *moves)
{
    for (; *moves != '\0'; moves++)
        act(tab, text_of("%c", *moves));
}

const char *refusal(dji_session *tab, const char *action)
{
    dji_refusal why;
    require(!dji_session_act(tab, action, &why), "%s was done", action);
    return text_of("%s", why.text);
}

static const char *written(void (*write)(const dji_session *, dji_text *), const dji_session *tab,
                           char quote)
{
    dji_text text = {0};
    write(tab, &text);
    for (size_t i = 0; i < text.length; i++)
        if (text.bytes[i] == '"')
            text.bytes[i] = quote;
    const char *const copy = text_of("%s", dji_string_of(&text));
    dji_text_free(&text);
    return copy;
}

const char *shown(const dji_session *tab)
{
    return written(dji_session_json, tab, '\'');
}

const char *link_of(const dji_session *tab)
{
    return written(dji_session_link, tab, '"');
}

const char *state_of(const dji_session *tab)
{
    return written(dji_session_state, tab, '"');
}

const char *file_of(const dji_session *tab)
{
    return written(dji_session_export, tab, '"');
}

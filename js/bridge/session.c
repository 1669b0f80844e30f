/* Sessions over the host's store. */
#include "bridge.h"

#include <core/session.h>

#include <stdlib.h>

/* Adds the text of a key to `text`, or returns false for want of memory. */
IMPORT(get) bool host_get(const char *key, dji_text *text);
IMPORT(set) void host_set(const char *key, const char *text);

EXPORT(dji_text *, new_text, void)
{
    return calloc(1, sizeof(dji_text));
}

static bool read_key(void *context, const char *key, dji_text *text, dji_refusal *why)
{
    (void)context;
    return host_get(key, text) || dji_refuse(why, "%s", dj_status_message(DJ_NO_MEMORY));
}

static bool write_key(void *context, const char *key, const char *text, bool is_finished,
                      dji_refusal *why)
{
    (void)context, (void)is_finished, (void)why;
    host_set(key, text);
    return true;
}

EXPORT(dji_session *, open, dji_text *out, const char *link, bool has_store, uint64_t dice)
{
    static const dji_store store = {.read = read_key, .write = write_key};
    const dji_host host = {.store = has_store ? &store : NULL, .dice = dice, .is_browser = true};
    dji_refusal why = {0};
    dji_session *const session = dji_session_open(host, link, &why);
    tell(out, session != NULL, why.text);
    return session;
}

EXPORT(bool, act, dji_text *out, dji_session *session, const char *action)
{
    dji_refusal why = {0};
    return tell(out, dji_session_act(session, action, &why), why.text);
}

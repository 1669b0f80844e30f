/* The host's store, which there need not be. */
#include "activity.h"

bool dji_store_read(const dji_session *session, const char *key, dji_text *text, dji_refusal *why)
{
    const dji_store *const store = session->host.store;
    dji_text_clear(text);
    return !store || (store->read(store->context, key, text, why) &&
                      (!text->failed || dji_refuse(why, DJI_NO_MEMORY)));
}

bool dji_store_write(const dji_session *session, const char *key, const dji_text *text,
                     bool is_finished, dji_refusal *why)
{
    const dji_store *const store = session->host.store;
    if (text->failed)
        return dji_refuse(why, DJI_NO_MEMORY);
    return !store || store->write(store->context, key, dji_string_of(text), is_finished, why);
}

void dji_store_lock(const dji_session *session, const char *key)
{
    const dji_store *const store = session->host.store;
    if (store && store->lock)
        store->lock(store->context, key);
}

bool dji_refuse_stored(const dji_session *session, const char *key, const char *cause,
                       dji_refusal *why)
{
    const dji_store *const store = session->host.store;
    const dji_phrase place =
        store->locate ? store->locate(store->context, key) : dji_phrase_of("%s", key);
    *why = dji_phrase_of("%s: %s", place.text, cause);
    return false;
}

void dji_note_kept(activity *self, bool is_kept, const char *what, const dji_refusal *why)
{
    dji_session *const session = self->session;
    if (!is_kept && !session->view.is_unkept)
        dji_add_news(session)->unkept = dji_phrase_of("%s cannot be kept (%s)", what, why->text);
    session->view.is_unkept = !is_kept;
}

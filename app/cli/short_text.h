/* The short names of <core/phrase.h>. */
#ifndef APP_CLI_SHORT_TEXT_H
#define APP_CLI_SHORT_TEXT_H

#include "cli.h"

#include <core/phrase.h>

typedef dji_phrase phrase;
#define phrase_of dji_phrase_of
#define plural dji_plural

#endif

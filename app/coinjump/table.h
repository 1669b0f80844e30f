/* coinjump table: the answers to the lesson, for its teacher. */
#ifndef DJ_APP_COINJUMP_TABLE_H
#define DJ_APP_COINJUMP_TABLE_H

#include "cli_options.h"

extern const cli_command table_command;

#endif

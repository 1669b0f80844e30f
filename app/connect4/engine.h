/* The old name of a pool of one solver. New code uses solver_pool.h. */
#ifndef DJ_APP_CONNECT4_ENGINE_H
#define DJ_APP_CONNECT4_ENGINE_H

#include "solver_pool.h"

typedef struct engine {
    dj_solver *solver;
    solver_pool pool;
} engine;

static inline bool engine_open(const shared_options *options, engine *opened)
{
    opened->solver = solver_pool_open_one(&opened->pool, options);
    return opened->solver != NULL;
}

static inline void engine_close(engine *opened)
{
    solver_pool_close(&opened->pool);
}

#endif

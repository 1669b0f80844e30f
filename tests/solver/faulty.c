/* Compiles the copies of the bounds that faults.cmake has made. */
#include "faulty.h"

#include <stddef.h>

static int planted;

#include <defence.h>

const char *const fault_names[] = {
#include <names.h>
    , NULL};

int faulty_bound(int fault, const geometry *g, const position *p, int threshold)
{
    planted = fault;
    const int followed = follow_bound(g, p, threshold);
    const int defended = threshold > 0 ? defence_bound(g, p, threshold) : NO_BOUND;
    return followed < defended ? followed : defended;
}

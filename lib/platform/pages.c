/* Large blocks of memory: mapped where the system can, and from the heap elsewhere. */
#include <core/platform.h>

#include <stdint.h>
#include <stdlib.h>

#if defined(__unix__) || defined(__APPLE__)

#include <sys/mman.h>

enum { ALIGNMENT = 2 << 20 }; /* a huge page */

static void *allocate(size_t size)
{
    void *const mapped = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
    return mapped == MAP_FAILED ? NULL : mapped;
}

void dji_pages_free(dji_pages pages)
{
    if (pages.allocation)
        munmap(pages.allocation, pages.allocated);
}

#else

enum { ALIGNMENT = 64 };

static void *allocate(size_t size)
{
    return calloc(size, 1);
}

void dji_pages_free(dji_pages pages)
{
    free(pages.allocation);
}

#endif

dji_pages dji_pages_new(size_t size)
{
    char *const allocation = size <= SIZE_MAX - ALIGNMENT ? allocate(size + ALIGNMENT) : NULL;
    if (!allocation)
        return (dji_pages){0};
    char *const bytes = allocation + -(uintptr_t)allocation % ALIGNMENT;
#ifdef MADV_HUGEPAGE
    madvise(bytes, size - size % ALIGNMENT, MADV_HUGEPAGE); /* only advice: it may fail */
#endif
    return (dji_pages){bytes, allocation, size + ALIGNMENT};
}

/* One call from the host: its checked input and output, and its memory. */
#include "kernel.h"

#include <stdlib.h>

int32_t take(Call *call, int32_t low, int32_t high) {
    if (call->unread > 0 && low <= *call->request && *call->request <= high) {
        call->unread--;
        return *call->request++;
    }
    if (!call->error) call->error = BAD_REQUEST;
    return low;
}

void give(Call *call, int32_t value) {
    if (call->written < call->room) call->reply[call->written++] = value;
    else if (!call->error) call->error = BAD_REQUEST;
}

bool halted(Call *call) {
    if (call->stop && *call->stop) call->error = STOPPED;
    return call->error;
}

/* A call's allocations form a stack, so that an early return leaks nothing. */
struct Block {
    struct Block *below;
    max_align_t memory[];
};

void *allocate(Call *call, size_t count, size_t size) {
    bool fits = count <= SIZE_MAX / 2 / MAX(size, 1);
    struct Block *block = fits ? malloc(sizeof *block + count * size) : NULL;
    if (!block) {
        call->error = NO_MEMORY;
        return NULL;
    }
    block->below = call->blocks;
    call->blocks = block;
    return block->memory;
}

void release(Call *call, void *memory) {
    bool reached = false;
    while (call->blocks && !reached) {
        struct Block *block = call->blocks;
        reached = block->memory == memory;
        call->blocks = block->below;
        free(block);
    }
    assert(reached || !memory);
}

int32_t finish(Call *call) {
    release(call, NULL);
    return call->error ? call->error : call->written;
}

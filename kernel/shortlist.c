/* Weighs and lists guesses one at a time. rank.c finds the few that are worth it. */
#include "rank.h"

#include <string.h>

static bool precedes(Ranked a, Ranked b) {
    if (a.cost != b.cost) return a.cost < b.cost;
    if (a.misses != b.misses) return b.misses;
    return a.guess.places < b.guess.places;
}

void consider(Shortlist *list, Ranked entry) {
    assert(0 < list->room && list->count <= list->room);
    int place = 0;
    for (int end = list->count; place < end;) {
        int middle = (place + end) / 2;
        if (precedes(entry, list->entries[middle])) end = middle;
        else place = middle + 1;
    }
    if (entry.cost > list->ceiling || place == list->room) return;
    if (place > 0 && !precedes(list->entries[place - 1], entry)) return; /* already listed */
    list->count = MIN(list->count + 1, list->room);
    Ranked *slot = &list->entries[place];
    memmove(slot + 1, slot, (list->count - 1 - place) * sizeof *slot);
    *slot = entry;
}

int64_t reach(const Shortlist *list, bool misses, Code lowest) {
    if (list->count < list->room) return list->ceiling;
    Ranked last = list->entries[list->count - 1];
    return last.cost - !precedes((Ranked){last.cost, misses, lowest}, last);
}

int64_t cost_of(const Measure *measure, const int sizes[], int win) {
    assert(0 < win && win < MAX_FEEDBACKS);
    int64_t cost = 0;
    if (measure->shape == LARGEST)
        for (int f = 0; f <= win; f++) cost = MAX(cost, sizes[f]);
    else if (measure->shape == SQUARES)
        for (int f = 0; f <= win; f++)
            cost += (int64_t)MAX(sizes[f] - 1, 0) * (sizes[f] + measure->lean);
    else if (measure->shape == TABLE)
        for (int f = 0; f <= win; f++) cost += measure->table[sizes[f]];
    else
        for (int f = 0; f <= win; f++) cost += MAX(sizes[f] - 1, 0);
    return sizes[win] ? cost : cost + measure->miss;
}

Ranked weigh(const Field *field, const Measure *measure, Code guess) {
    int sizes[MAX_FEEDBACKS], win = field->board->win;
    count_parts(field, guess, sizes);
    return (Ranked){cost_of(measure, sizes, win), !sizes[win], guess};
}

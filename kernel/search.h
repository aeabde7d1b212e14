/* The `best` strategy. A field's cost is the sum of the guesses needed for each of its codes. */
#ifndef SEARCH_H
#define SEARCH_H

#include "rank.h"

typedef struct Search Search;

/* Prepares for this field and any part of it. NULL if the call has failed. */
Search *start_search(Call *call, const Field *field);
/* The coach's guess. */
Code best_guess(Search *search, const Field *field);

#endif

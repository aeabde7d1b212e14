/* The search behind `best` and `safest`, which is quick enough for a hint. */
#ifndef SEARCH_H
#define SEARCH_H

#include "options.h"

typedef struct Search Search;

/* Prepares for this field and any part of it. NULL if the call has failed. */
Search *start_search(Call *call, const Field *field);
/* The coach's guess. */
Code best_guess(Search *search, const Field *field);
/* Whether the field is small enough for guesses to be played out through it. */
bool can_play_out(const Field *field);
/* Looks for the cheapest guess that finds each code within so many. False if it finds none. */
bool guess_within(Search *search, const Field *field, int guesses, Code *choice);

#endif

/* What the reading and the writing half of eval share. */

#ifndef HITZONE_OPERATIONS_EVAL_LINE_H
#define HITZONE_OPERATIONS_EVAL_LINE_H

#include "eval.h"
#include "operations.h"
#include "scratch.h"

typedef struct line_state {
    const char *next, *end; /* what is left of the line */
    const char *word;       /* the last one read, which an error quotes */
    size_t word_length;
    const operation *chosen;
    operation_call call;
    scratch memory;
    hitzone_walls *walls;
} line_state;

/* Reads the operation and its arguments. False where the call's fault is set. */
bool eval_read(line_state *line);

/* Each replaces the reply, and returns false where memory ran out. */
bool eval_write_answer(line_state *line, eval_reply *reply);
bool eval_write_error(const line_state *line, eval_reply *reply);

#endif

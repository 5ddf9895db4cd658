#include "answers.h"
#include "eval_line.h"

#include <stdlib.h>
#include <string.h>

/* Answers `touches` again through a crowd of one unit, which is what a back end runs. */
static void touch_through_crowd(operation_call *call, hitzone_backend backend) {
    float x = (float)call->arguments[0].x, y = (float)call->arguments[0].y;
    float radius = (float)call->arguments[1].x;
    hitzone_units unit = {.count = 1, .x = &x, .y = &y, .radius = &radius};
    hitzone_crowd *crowd = hitzone_crowd_create(NULL);
    answer_fault(call,
                 crowd ? hitzone_crowd_set_backend(crowd, backend) : HITZONE_ERROR_OUT_OF_MEMORY);
    if (!call->fault) {
        answer_fault(call, hitzone_crowd_update(crowd, &unit));
    }
    if (!call->fault) {
        uint32_t hit = 0;
        call->count = 0;
        answer_boolean(call, hitzone_crowd_query(crowd, &call->shape, NULL, &hit, 1) == 1);
    }
    hitzone_crowd_destroy(crowd);
}

static bool run(line_state *line, hitzone_backend backend) {
    operation_call *call = &line->call;
    if (!operation_run(line->chosen, call)) {
        if (call->fault_length) {
            line->word = (const char *)call->arguments[0].data + call->fault_offset;
            line->word_length = call->fault_length;
        }
    } else if (strcmp(line->chosen->name, "touches") == 0) {
        touch_through_crowd(call, backend);
    } else if (line->chosen->result == RESULT_STATUS && call->count > 1) {
        call->fault = call->items[1].word;
    }
    return !call->fault;
}

bool eval_line(const char *line, size_t length, hitzone_backend backend, eval_reply *reply) {
    const char *text = length ? line : "";
    line_state state = {.next = text, .end = text + length, .memory.limit = reply->memory_limit};
    state.call.reserve = scratch_reserve;
    state.call.context = &state.memory;
    bool answered = eval_read(&state) && run(&state, backend);
    bool written = answered ? eval_write_answer(&state, reply) : eval_write_error(&state, reply);
    hitzone_walls_destroy(state.walls);
    scratch_release(&state.memory);
    return answered && written;
}

void eval_reply_release(eval_reply *reply) {
    free(reply->buffer);
    *reply = (eval_reply){0};
}

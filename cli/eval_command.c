/* hitzone eval: a reply for each line. */
#include "commands.h"

#include "eval.h"
#include "system.h"

#include <errno.h>

enum { CHUNK_SIZE = 1 << 16 };

static bool answer(const char *line, size_t length, hitzone_backend backend, eval_reply *reply) {
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    size_t skipped = length >= 3 && memcmp(line, byte_order_mark, 3) == 0 ? 3 : 0;
    bool answered = eval_line(line + skipped, length - skipped, backend, reply);
    fwrite(reply->text, 1, reply->length, stdout);
    putchar('\n');
    return answered;
}

static outcome answer_arguments(const options *given, list *line, eval_reply *reply) {
    const char *const *words = given->words.items;
    for (size_t i = 0; i < given->words.count; i++) {
        if (!list_append(line, words[i], strlen(words[i]), 1) || !list_append(line, " ", 1, 1)) {
            return report_out_of_memory();
        }
    }
    return answer(line->items, line->count, given->backend, reply) ? OUTCOME_DONE
                                                                   : OUTCOME_BAD_INPUT;
}

/* Leaves in `pending` only the line that has not ended. Its first `searched` bytes end no line.
   A CR ends a line at once, so the LF after it may come in the next chunk: hence `after_cr`. */
static void answer_whole_lines(list *pending, size_t searched, bool *after_cr,
                               hitzone_backend backend, eval_reply *reply) {
    char *text = pending->items, *start = text, *end = text + pending->count;
    for (char *at = text + searched; at < end; at++) {
        if (*at == '\r' || (*at == '\n' && !*after_cr)) {
            answer(start, (size_t)(at - start), backend, reply);
        }
        *after_cr = *at == '\r';
        start = *after_cr || *at == '\n' ? at + 1 : start;
    }
    if (start != text) {
        pending->count = (size_t)(end - start);
        memmove(text, start, pending->count);
    }
}

/* It flushes before each wait, so a program can talk to it line by line, and a batch is fast. */
static outcome answer_input(hitzone_backend backend, list *pending, eval_reply *reply) {
    bool after_cr = false;
    while (fflush(stdout) == 0 && !ferror(stdout)) {
        size_t searched = pending->count;
        if (!list_reserve(pending, CHUNK_SIZE, 1)) {
            return report_out_of_memory();
        }
        long got = system_read(stdin, (char *)pending->items + searched, CHUNK_SIZE);
        if (got < 0) {
            return report(OUTCOME_BAD_INPUT, "standard input: %s", strerror(errno));
        }
        if (got == 0) {
            if (pending->count > 0) {
                answer(pending->items, pending->count, backend, reply);
            }
            break;
        }
        pending->count += (size_t)got;
        answer_whole_lines(pending, searched, &after_cr, backend, reply);
    }
    return OUTCOME_DONE;
}

outcome run_eval(const options *given) {
    list text = {0};
    eval_reply reply = {0};
    outcome result = given->words.count ? answer_arguments(given, &text, &reply)
                                        : answer_input(given->backend, &text, &reply);
    eval_reply_release(&reply);
    free(text.items);
    return result;
}

/* Any bytes are one line for eval. The reply must be one line of printable text, without a NaN. */

#include "eval.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    /* A short line can ask for 50 million vertices, which is no fault but takes a minute. */
    eval_reply reply = {.memory_limit = 1 << 16};
    bool answered = eval_line((const char *)data, size, hitzone_backend_best(), &reply);
    if (strlen(reply.text) != reply.length ||
        answered == (strncmp(reply.text, "error: ", 7) == 0) ||
        (answered && strstr(reply.text, "nan"))) {
        abort();
    }
    for (size_t i = 0; i < reply.length; i++) {
        if (reply.text[i] < ' ' || reply.text[i] > '~') {
            abort();
        }
    }
    eval_reply_release(&reply);
    return 0;
}

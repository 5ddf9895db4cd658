/* Slow work shows its progress on a terminal and wipes it after; quick work shows none. */
#define _XOPEN_SOURCE 700
#include "check.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void run_on_terminal(const char *input, char *shown, size_t size) {
    int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    if (!CHECK(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0)) {
        return;
    }
    int screen = open(ptsname(terminal), O_WRONLY | O_NOCTTY);
    char command[256];
    snprintf(command, sizeof command, "(%s) | \"$HITZONE\" hull - >/dev/null 2>&%d", input, screen);
    CHECK(system(command) == 0);
    CHECK(write(screen, "$", 1) == 1);
    for (size_t used = 0; !strchr(shown, '$') && used + 1 < size; used++) {
        if (!CHECK(read(terminal, shown + used, 1) == 1)) {
            break;
        }
    }
    close(screen);
    close(terminal);
}

int main(void) {
    char slow[512] = "", quick[512] = "";
    /* More than a pipe holds, so that the pause starts only when the command is reading. */
    run_on_terminal("echo x,y; yes 1,2 | head -n 50000; sleep 1; echo 3,4", slow, sizeof slow);
    CHECK(strstr(slow, "\rloading") && strstr(slow, " \r$") && !strchr(slow, '\n'));
    run_on_terminal("echo x,y", quick, sizeof quick);
    CHECK(strcmp(quick, "$") == 0);
    return check_report();
}

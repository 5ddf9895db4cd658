/* Prints what the self-check finds, for builds under flags that it must catch. */
#include "hitzone.h"

#include <stdio.h>

int main(void) {
    hitzone_status status = hitzone_self_check();
    puts(status == HITZONE_OK ? "no fault" : hitzone_status_message(status));
    return 0;
}

#include "check.h"

#include <hitzone.h>
#include <string.h>

int main(void) {
    const char *unknown = hitzone_status_message((hitzone_status)-1);
    CHECK(strcmp(unknown, "unknown status") == 0);
    for (int status = HITZONE_OK; status <= HITZONE_ERROR_WKT_TYPE; status++) {
        const char *message = hitzone_status_message((hitzone_status)status);
        CHECK(message && strcmp(message, unknown) != 0);
    }
    char version[32];
    snprintf(version, sizeof version, "%d.%d.%d", HITZONE_VERSION_MAJOR, HITZONE_VERSION_MINOR,
             HITZONE_VERSION_PATCH);
    CHECK(strcmp(hitzone_version(), version) == 0);
    CHECK(hitzone_self_check() == HITZONE_OK);
    return check_report();
}

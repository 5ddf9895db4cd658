#include "units.h"

hitzone_status hz_check_unit_arrays(const hitzone_units *units) {
    if (!units || (units->count > 0 && (!units->x || !units->y))) {
        return HITZONE_ERROR_NULL;
    }
    return units->count > HITZONE_MAX_COUNT ? HITZONE_ERROR_TOO_MANY : HITZONE_OK;
}

hz_source hz_source_of(const hitzone_units *units) {
    return (hz_source){(const char *)units->x, (const char *)units->y, (const char *)units->radius,
                       (const char *)units->mask, units->stride ? units->stride : sizeof(float)};
}

hitzone_status hitzone_units_check(const hitzone_units *units, uint32_t *index) {
    uint32_t culprit = HITZONE_NO_INDEX;
    hitzone_status status = hz_check_unit_arrays(units);
    if (status == HITZONE_OK) {
        hz_source source = hz_source_of(units);
        for (uint32_t i = 0; i < units->count && status == HITZONE_OK; i++) {
            hz_unit unit = hz_read_unit(&source, i);
            if (!hz_is_unit(unit)) {
                status = hz_check_point(unit.center);
                status = status != HITZONE_OK ? status : hz_check_size(unit.radius);
                culprit = i;
            }
        }
    }
    if (index) {
        *index = culprit;
    }
    return status;
}

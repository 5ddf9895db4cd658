/* What the JavaScript package needs from WebAssembly beside the library's own functions. */

#include "operations.h"
#include "scratch.h"

#define EXPORT(name) __attribute__((export_name(#name))) name
#define LIES_AT(type, field, offset) _Static_assert(offsetof(type, field) == (offset), #field)
#define HAS_SIZE(type, size) _Static_assert(sizeof(type) == (size), #type)

/* src/layout.ts repeats these. */
HAS_SIZE(call_argument, 32);
LIES_AT(call_argument, y, 8);
LIES_AT(call_argument, data, 16);
LIES_AT(call_argument, count, 20);
HAS_SIZE(call_item, 16);
LIES_AT(call_item, word, 8);
LIES_AT(call_item, kind, 12);
LIES_AT(operation_call, items, 192);
LIES_AT(operation_call, random, 336);
LIES_AT(operation_call, shape, 344);
LIES_AT(operation_call, list, 408);
LIES_AT(operation_call, count, 412);
LIES_AT(operation_call, fault, 416);
LIES_AT(operation_call, culprit, 420);
LIES_AT(operation_call, fault_offset, 424);
LIES_AT(operation_call, fault_length, 428);
HAS_SIZE(hitzone_shape, 64);
LIES_AT(hitzone_shape, as.polygon.vertices, 8);
LIES_AT(hitzone_shape, as.polygon.holes, 12);
LIES_AT(hitzone_shape, as.polygon.count, 20);
LIES_AT(hitzone_shape, as.polygon.hole_count, 24);
LIES_AT(hitzone_shape, as.polygon.fill, 28);
HAS_SIZE(hitzone_units, 64);
LIES_AT(hitzone_units, x, 8);
LIES_AT(hitzone_units, id, 24);
HAS_SIZE(hitzone_query, 64);
LIES_AT(hitzone_query, order, 8);
LIES_AT(hitzone_query, from, 12);
LIES_AT(hitzone_query, walls, 20);
LIES_AT(hitzone_query, except_count, 28);
HAS_SIZE(hitzone_contact, 36);
HAS_SIZE(hitzone_zone, 112);
LIES_AT(hitzone_zone, require, 64);
LIES_AT(hitzone_zone, once, 72);
HAS_SIZE(hitzone_event, 16);

static scratch memory;

void *EXPORT(reserve)(size_t size) {
    return scratch_reserve(&memory, size);
}

void EXPORT(release)(void) {
    scratch_release(&memory);
}

operation_call *EXPORT(begin)(void) {
    operation_call *call = scratch_reserve(&memory, sizeof *call);
    if (call) {
        call->reserve = scratch_reserve;
        call->context = &memory;
    }
    return call;
}

bool EXPORT(run)(size_t row, operation_call *call) {
    return operation_run(&operations[row], call);
}

const char *EXPORT(coordinate_fault)(double number) {
    return parameter_fault(PARAMETER_COORDINATE, number);
}

const char *EXPORT(size_fault)(double number) {
    return parameter_fault(PARAMETER_SIZE, number);
}

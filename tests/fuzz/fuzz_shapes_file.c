/* Any bytes give valid, named shapes or a printable message. */
#include "read_invariants.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    shape_table table = {0};
    read_fault fault;
    if (read_shapes(data, size, &(read_options){.decimal = (read_decimal)(size % 3)}, &table,
                    &fault)) {
        require(table.count > 0);
        for (size_t i = 0; i < table.count; i++) {
            require(hitzone_shape_check(&table.rows[i].shape) == HITZONE_OK);
            require(*table.rows[i].name && is_utf8(table.rows[i].name));
        }
    } else {
        check_fault(&fault, size);
    }
    char *text = calloc(size + 1, 1);
    require(text != NULL);
    if (!read_shape(size ? memcpy(text, data, size) : text, &(read_options){0}, &table, &fault)) {
        check_fault(&fault, size);
    }
    free(text);
    shape_table_release(&table);
    return 0;
}

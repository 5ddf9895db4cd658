/* Any bytes as WKT: as they are, and as the rings of a POLYGON, which gets them past its head. */
#include "shape_text_laws.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char head[] = {'P', 'O', 'L', 'Y', 'G', 'O', 'N', '('};
    require_text_laws((const char *)data, size);
    char *text = malloc(sizeof head + size + 1);
    memcpy(text, head, sizeof head);
    memcpy(text + sizeof head, data, size);
    text[sizeof head + size] = ')';
    require_text_laws(text, sizeof head + size + 1);
    free(text);
    return 0;
}

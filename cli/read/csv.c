#include "csv.h"

static const char *find_cell_end(const char *at, const char *end, char separator) {
    while (at < end && *at != separator && !is_line_end(*at)) {
        at++;
    }
    return at;
}

/* NULL where there is none. */
static const char *find_closing_quote(const char *at, const char *end) {
    while ((at = memchr(at, '"', (size_t)(end - at))) != NULL && end - at >= 2 && at[1] == '"') {
        at += 2;
    }
    return at;
}

csv_cell csv_take(span *text, char separator) {
    const char *end = find_cell_end(text->start, text->end, separator);
    csv_cell cell = {.text = span_trim((span){text->start, end})};
    if (!span_is_empty(cell.text) && *cell.text.start == '"') {
        const char *close = find_closing_quote(cell.text.start + 1, text->end);
        if (!close) {
            return (csv_cell){cell.text, false, true, "a quote opens here and never closes: $"};
        }
        end = find_cell_end(close + 1, text->end, separator);
        if (end > close + 1 && !span_is_empty(span_trim((span){close + 1, end}))) {
            return (csv_cell){
                {cell.text.start, end}, false, true, "text follows the closing quote in $"};
        }
        cell.text = span_trim((span){cell.text.start + 1, close});
        cell.is_quoted = true;
    }
    cell.ends_row = end == text->end || *end != separator;
    bool is_crlf = text->end - end >= 2 && end[0] == '\r' && end[1] == '\n';
    text->start = end + (end < text->end) + is_crlf;
    return cell;
}

char *csv_unquote(char *out, span text, bool is_quoted) {
    for (const char *at = text.start; at < text.end; at++) {
        *out++ = *at;
        at += is_quoted && *at == '"' && text.end - at >= 2 && at[1] == '"';
    }
    return out;
}

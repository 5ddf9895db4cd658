/* Pixels, numbers and text, written the same on every machine and in every locale. */
#include "picture.h"

#include "../read/utf8.h"

#include <math.h>

svg_pixel svg_project(const svg_canvas *canvas, double x, double y) {
    return (svg_pixel){canvas->width / 2 + (x - canvas->middle_x) * canvas->scale,
                       (canvas->top + canvas->bottom) / 2 - (y - canvas->middle_y) * canvas->scale};
}

/* A unit with no body, or a tiny one, must still be seen. */
double svg_disc_radius(const svg_canvas *canvas, const svg_disc *disc) {
    return fmax(disc->radius * canvas->scale, disc->mark == SVG_CORNER ? 5 : 2.5);
}

const char *svg_color_code(svg_color color) {
    static const char *const codes[] = {"#ff9248", "#56b4f5", "#4cd69b", "#b494ff",
                                        "#f2d54e", "#ff7eb0", "#aab4c4"};
    return codes[(unsigned)color <= SVG_GRAY ? color : SVG_GRAY];
}

/* To a hundredth of a pixel. */
static void put_number(FILE *file, double number) {
    char text[16], *end = text + sizeof text, *start = end;
    uint32_t hundredths = (uint32_t)fmin(fabs(number) * 100 + 0.5, 1e9);
    uint32_t whole = hundredths / 100, tenth = hundredths / 10 % 10, last = hundredths % 10;
    if (last) {
        *--start = (char)('0' + last);
    }
    if (last || tenth) {
        *--start = (char)('0' + tenth);
        *--start = '.';
    }
    do {
        *--start = (char)('0' + whole % 10);
    } while (whole /= 10);
    if (number < 0 && hundredths) {
        *--start = '-';
    }
    fwrite(start, 1, (size_t)(end - start), file);
}

void svg_put(const svg_canvas *canvas, const char *template, const double *numbers) {
    for (const char *slot; (slot = strchr(template, '$')) != NULL; template = slot + 1) {
        fwrite(template, 1, (size_t)(slot - template), canvas->file);
        put_number(canvas->file, *numbers++);
    }
    fputs(template, canvas->file);
}

/* XML has no way to write the other control characters, not even as a reference. */
static bool xml_allows(uint32_t code) {
    return code < 0x20 ? code == '\t' || code == '\n' || code == '\r'
                       : code != 0xfffe && code != 0xffff && code != UTF8_INVALID;
}

void svg_put_text(const svg_canvas *canvas, const char *text) {
    for (const char *end = text + strlen(text); text < end;) {
        const char *start = text;
        uint32_t code = utf8_take(&text, end);
        const char *escape = code == '&'        ? "&amp;"
                             : code == '<'      ? "&lt;"
                             : code == '>'      ? "&gt;"
                             : xml_allows(code) ? NULL
                                                : "&#xfffd;";
        if (escape) {
            fputs(escape, canvas->file);
        } else {
            fwrite(start, 1, (size_t)(text - start), canvas->file);
        }
    }
}

void svg_end_element(const svg_canvas *canvas, const char *tag, const char *name) {
    if (*name) {
        fputs("><title>", canvas->file);
        svg_put_text(canvas, name);
        fprintf(canvas->file, "</title></%s>\n", tag);
    } else {
        fputs("/>\n", canvas->file);
    }
}

/* An estimate, since the viewer picks the font. East Asian letters are square. */
double svg_text_width(const char *text, double font_size) {
    double width = 0;
    for (const char *end = text + strlen(text); text < end;) {
        width += utf8_take(&text, end) >= 0x2e80 ? 1 : 0.58;
    }
    return width * font_size;
}

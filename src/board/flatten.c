/* The first half of the trick: {{0, 0, 1}, {0, 1, 2}, {2, 1, 0}} becomes "001-012-210". */
#include "board/board.h"

#include <string.h>

/* Four cells from one place and four from another become eight characters. */
static inline void convert(const int *first, const int *second, char characters[8])
{
#ifdef TTT_SSE2
    const __m128i shorts = _mm_packs_epi32(_mm_loadu_si128((const __m128i *)first),
                                           _mm_loadu_si128((const __m128i *)second));
    _mm_storel_epi64((__m128i *)characters,
                     _mm_or_si128(_mm_packus_epi16(shorts, shorts), _mm_set1_epi8('0')));
#else
    for (int i = 0; i < 8; i++)
        characters[i] = (char)('0' + (i < 4 ? first[i] : second[i - 4]));
#endif
}

/* The last group of a row may overlap the group before it, to read no cell past the row. */
static inline void write_row(int columns, const int *cells, char *restrict flat)
{
    char ends[8];
    if (columns >= 8) {
        for (int column = 0; column + 8 < columns; column += 8)
            convert(cells + column, cells + column + 4, flat + column);
        convert(cells + columns - 8, cells + columns - 4, flat + columns - 8);
    } else if (columns >= 4) {
        convert(cells, cells + columns - 4, ends);
        memcpy(flat, ends, 4);
        memcpy(flat + columns - 4, ends + 4, 4);
    } else {
        for (int column = 0; column < columns; column++)
            flat[column] = (char)('0' + cells[column]);
    }
}

/* The usual board. Each row is written with one cell too many, which a dash then covers. */
static inline void write_3x3(const int *cells, char *restrict flat)
{
    char last[8];
    convert(cells, cells + 3, flat);
    convert(cells + 5, cells + 5, last);
    memcpy(flat + 7, last, 4);
    flat[3] = flat[7] = '-';
    flat[11] = '\0';
}

void ttt_write_flats(ttt_shape shape, const int *cells, size_t boards, char *flat)
{
    if (shape.rows == 3 && shape.columns == 3) {
        for (; boards; boards--, cells += 9, flat += sizeof "001-012-210")
            write_3x3(cells, flat);
        return;
    }
    for (; boards; boards--) {
        for (int row = 0; row < shape.rows; row++, cells += shape.columns) {
            write_row(shape.columns, cells, flat);
            flat += shape.columns;
            *flat++ = '-';
        }
        flat[-1] = '\0';
    }
}

int ttt_flatten(ttt_shape shape, const int *cells, char *text, size_t size)
{
    int error = text ? ttt_validate(shape, cells) : TTT_ERROR_NULL;
    if (error)
        return error;
    if (size <= ttt_flat_length(shape))
        return TTT_ERROR_BUFFER;
    ttt_write_flat(shape, cells, text);
    return (int)ttt_flat_length(shape);
}

int ttt_read_flat(ttt_shape shape, const char *flat, int *cells)
{
    for (int row = 0; row < shape.rows; row++) {
        for (int column = 0; column < shape.columns; column++, flat++) {
            if (*flat == '-' || *flat == '\0')
                return TTT_ERROR_STRING;
            if (*flat < '0' || *flat > '2')
                return TTT_ERROR_CELL;
            *cells++ = *flat - '0';
        }
        if (*flat++ != (row + 1 < shape.rows ? '-' : '\0'))
            return TTT_ERROR_STRING;
    }
    return 0;
}

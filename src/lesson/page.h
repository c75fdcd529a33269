/* The interactive page. The build joins the files of page/ and embeds them with embed.cmake. */
#ifndef PAGE_H
#define PAGE_H

#include <stddef.h>

extern const unsigned char lesson_page[];
extern const size_t lesson_page_size;

#endif

/* The interactive page. The build joins the files of page/ and embeds them with embed.cmake. */
#ifndef LESSON_H
#define LESSON_H

#include <stddef.h>

extern const unsigned char lesson_page[];
extern const size_t lesson_page_size;

#endif

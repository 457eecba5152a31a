/* Tells the text in a drawing from the picture. A caption is a row of text above or below the
 * picture, and a note is text at the end of one of its rows. See docs/levels.md. */
#ifndef STORE_LEVELS_DRAWING_TEXT_H
#define STORE_LEVELS_DRAWING_TEXT_H

#include "store/levels/drawing.h"

/* Nobody would draw a wall with one of these marks. */
bool mark_looks_like_floor(uint32_t mark);

/* Writing is any mark that has no meaning in the drawing and does not look like floor. It is
 * probably a part of a title or a note. */
bool mark_is_writing(const Legend *legend, uint32_t mark);
bool row_has_writing(const Legend *legend, Span text);

/* Whether the text has a letter or a digit other than 0, and is not just one mark repeated. */
bool row_has_words(Span text);

/* Trims a row and cuts it down to `width` cells. False if the part that is cut off has no writing,
 * and so is more of the picture and not a note. */
bool row_cut_note(const Legend *legend, Span *row, int width);

/* The width that the first and the last row suggest, or 0 if they have too little wall to tell. If
 * both go on beyond their last wall, as `...##...` does, that is floor and counts too. */
int drawing_intended_width(const Drawing *drawing);

/* Whether the row is the first or the last, and a heading or a signature. Between `start` and
 * `end`, such a row may also be a frame with words in it. There it counts as a caption only if the
 * row next to it is solid wall. A caption may start with one `#`, as a comment does, but not with
 * two. */
bool drawing_row_is_caption(const Drawing *drawing, int y);

/* Whether a row that drawing_to_level has read also holds words or a note, which the level does not
 * record. */
bool drawing_row_has_text(const Drawing *drawing, int y);

#endif

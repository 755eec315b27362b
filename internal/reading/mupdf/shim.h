// go-fitz links MuPDF but does not export its structured text, and its headers
// are out of another module's reach. These declarations repeat the little that
// we use of MuPDF's ABI. MuPDF refuses to start if its version is another.
#include <stddef.h>

#define LT_MUPDF_VERSION "1.24.9"

typedef struct { float x, y; } lt_point;
typedef struct { float x0, y0, x1, y1; } lt_rect;
typedef struct { float a, b, c, d, e, f; } lt_matrix;

typedef struct lt_char {
	int c, bidi, color;
	lt_point origin, ul, ur, ll, lr;
	float size;
	void *font;
	struct lt_char *next;
} lt_char;

typedef struct lt_line {
	int wmode;
	lt_point dir;
	lt_rect bbox;
	lt_char *first, *last;
	struct lt_line *prev, *next;
} lt_line;

typedef struct lt_block {
	int kind;
	lt_rect bbox;
	lt_line *first, *last;
	char rest_of_union[16];
	struct lt_block *prev, *next;
} lt_block;

typedef struct {
	void *pool;
	lt_rect box;
	lt_block *first, *last;
} lt_text;

const char *fz_font_name(void *ctx, void *font);
int fz_font_is_bold(void *ctx, void *font);
int fz_font_is_italic(void *ctx, void *font);
int fz_font_is_monospaced(void *ctx, void *font);
void fz_drop_stext_page(void *ctx, lt_text *text);
void fz_drop_pixmap(void *ctx, void *pixmap);
unsigned char *fz_pixmap_samples(void *ctx, void *pixmap);
int fz_pixmap_width(void *ctx, void *pixmap);
int fz_pixmap_height(void *ctx, void *pixmap);

// What follows is ours.

enum { LT_MAX_MARKS = 8192 };

typedef struct {
	lt_rect box;
	int image;
} lt_mark;

typedef struct {
	void *ctx, *doc;
	int pages, locked, repaired;
	// Set by lt_read, for the page that it read.
	int damaged, hidden_text, mark_count;
	lt_mark marks[LT_MAX_MARKS];
} lt_document;

// Each returns NULL where MuPDF fails.
lt_document *lt_open(const unsigned char *data, size_t size);
lt_text *lt_read(lt_document *d, int number);
void *lt_draw(lt_document *d, int number, lt_rect area, float scale);
void lt_close(lt_document *d);

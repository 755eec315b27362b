#include "shim.h"

#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

typedef struct { unsigned char ri, bp, op, opm; } color_params;
typedef struct { int x0, y0, x1, y1; } int_rect;
typedef struct { int flags; float scale; } text_options;
typedef struct device device;
typedef void text_fn(void *, device *, const void *, lt_matrix, void *, const float *, float, color_params);
typedef void hidden_text_fn(void *, device *, const void *, lt_matrix);

// The first fields of fz_device.
struct device {
	int refs, hints, flags;
	void *close, *drop, *fill_path, *stroke_path, *clip_path, *clip_stroke_path;
	text_fn *fill_text;
	void *stroke_text, *clip_text, *clip_stroke_text;
	hidden_text_fn *ignore_text;
	void *fill_shade, *fill_image, *fill_image_mask;
};

void *fz_new_context_imp(void *alloc, void *locks, size_t store, const char *version);
void fz_drop_context(void *ctx);
void fz_set_user_context(void *ctx, void *user);
void *fz_user_context(void *ctx);
void fz_set_warning_callback(void *ctx, void (*print)(void *, const char *), void *user);
void fz_set_error_callback(void *ctx, void (*print)(void *, const char *), void *user);
void fz_flush_warnings(void *ctx);
void fz_disable_icc(void *ctx);
sigjmp_buf *fz_push_try(void *ctx);
int fz_do_try(void *ctx);
int fz_do_catch(void *ctx);
void fz_ignore_error(void *ctx);
void *fz_open_memory(void *ctx, const unsigned char *data, size_t size);
void fz_drop_stream(void *ctx, void *stream);
void *pdf_open_document_with_stream(void *ctx, void *stream);
int pdf_was_repaired(void *ctx, void *doc);
void fz_drop_document(void *ctx, void *doc);
int fz_needs_password(void *ctx, void *doc);
int fz_count_pages(void *ctx, void *doc);
void *fz_load_page(void *ctx, void *doc, int number);
void fz_drop_page(void *ctx, void *page);
lt_rect fz_bound_page(void *ctx, void *page);
void fz_run_page_contents(void *ctx, void *page, device *dev, lt_matrix ctm, void *cookie);
lt_text *fz_new_stext_page(void *ctx, lt_rect box);
device *fz_new_stext_device(void *ctx, lt_text *text, const text_options *options);
device *fz_new_draw_device(void *ctx, lt_matrix ctm, void *pixmap);
void fz_close_device(void *ctx, device *dev);
void fz_drop_device(void *ctx, device *dev);
lt_rect fz_device_current_scissor(void *ctx, device *dev);
lt_rect fz_bound_path(void *ctx, const void *path, const void *stroke, lt_matrix ctm);
lt_rect fz_bound_text(void *ctx, const void *text, const void *stroke, lt_matrix ctm);
lt_rect fz_transform_rect(lt_rect r, lt_matrix m);
lt_rect fz_intersect_rect(lt_rect a, lt_rect b);
lt_rect fz_union_rect(lt_rect a, lt_rect b);
int_rect fz_round_rect(lt_rect r);
int fz_colorspace_n(void *ctx, void *colorspace);
void *fz_device_rgb(void *ctx);
void *fz_new_pixmap_with_bbox(void *ctx, void *colorspace, int_rect box, void *separations, int alpha);
void fz_clear_pixmap_with_value(void *ctx, void *pixmap, int value);

// MuPDF's fz_try and fz_catch.
#define TRY(ctx) if (!sigsetjmp(*fz_push_try(ctx), 0)) if (fz_do_try(ctx)) do
#define CATCH(ctx) while (0); if (fz_do_catch(ctx) && (fz_ignore_error(ctx), 1))

enum { STORE_BYTES = 64 << 20, CLIP_TO_PAGE = 64 };

static const lt_matrix identity = {1, 0, 0, 1, 0, 0};

// The text device's own callbacks, which ours wrap.
static text_fn *gather_text;
static hidden_text_fn *gather_hidden_text;

// MuPDF only warns when part of a page is lost, and goes on. Some warnings
// are harmless in a sound file, and count only in one that needed repair.
static void on_message(void *user, const char *message) {
	static const struct { const char *text; int always; } losses[] = {
		{"treating as end of file", 1}, {"content stream", 1}, {"cannot load page", 1}, {"non-page object", 1},
		{"too many syntax errors", 1}, {"zlib error", 0}, {"premature end", 0}, {"page may not be correct", 0},
	};
	lt_document *d = user;
	for (size_t i = 0; i < sizeof losses / sizeof *losses; i++)
		if (strstr(message, losses[i].text) && (losses[i].always || d->doc && pdf_was_repaired(d->ctx, d->doc))) d->damaged = 1;
}

static int visible(void *ctx, device *dev, lt_rect *box) {
	*box = fz_intersect_rect(*box, fz_device_current_scissor(ctx, dev));
	return box->x0 <= box->x1 && box->y0 <= box->y1;
}

static void mark(void *ctx, device *dev, lt_rect box, int image) {
	lt_document *d = fz_user_context(ctx);
	if (!visible(ctx, dev, &box)) return;
	if (d->mark_count < LT_MAX_MARKS)
		d->marks[d->mark_count++] = (lt_mark){box, image};
	else
		d->marks[LT_MAX_MARKS - 1].box = fz_union_rect(d->marks[LT_MAX_MARKS - 1].box, box);
}

static int white(void *ctx, void *colorspace, const float *color) {
	int n = colorspace ? fz_colorspace_n(ctx, colorspace) : 0;
	for (int i = 0; i < n; i++)
		if (n == 4 ? color[i] > 0.01f : color[i] < 0.99f) return 0;
	return n > 0;
}

static void on_fill(void *ctx, device *dev, const void *path, int even_odd, lt_matrix ctm, void *cs, const float *color, float alpha, color_params p) {
	if (alpha > 0 && !white(ctx, cs, color)) mark(ctx, dev, fz_bound_path(ctx, path, NULL, ctm), 0);
}

static void on_stroke(void *ctx, device *dev, const void *path, const void *stroke, lt_matrix ctm, void *cs, const float *color, float alpha, color_params p) {
	on_fill(ctx, dev, path, 0, ctm, cs, color, alpha, p);
}

static void on_image(void *ctx, device *dev, void *image, lt_matrix ctm, float alpha, color_params p) {
	mark(ctx, dev, fz_transform_rect((lt_rect){0, 0, 1, 1}, ctm), 1);
}

static void on_mask(void *ctx, device *dev, void *image, lt_matrix ctm, void *cs, const float *color, float alpha, color_params p) {
	on_image(ctx, dev, image, ctm, alpha, p);
}

// Text that is clipped away, as around a cropped figure, is not on the page.
static void on_text(void *ctx, device *dev, const void *text, lt_matrix ctm, void *cs, const float *color, float alpha, color_params p) {
	lt_rect box = fz_bound_text(ctx, text, NULL, ctm);
	if (box.x0 > box.x1 || visible(ctx, dev, &box)) gather_text(ctx, dev, text, ctm, cs, color, alpha, p);
}

static void on_hidden_text(void *ctx, device *dev, const void *text, lt_matrix ctm) {
	((lt_document *)fz_user_context(ctx))->hidden_text = 1;
	gather_hidden_text(ctx, dev, text, ctm);
}

lt_document *lt_open(const unsigned char *data, size_t size) {
	lt_document *d = calloc(1, sizeof *d);
	void *ctx = d ? fz_new_context_imp(NULL, NULL, STORE_BYTES, LT_MUPDF_VERSION) : NULL;
	if (!ctx) {
		free(d);
		return NULL;
	}
	d->ctx = ctx;
	fz_set_user_context(ctx, d);
	fz_set_warning_callback(ctx, on_message, d);
	fz_set_error_callback(ctx, on_message, d);
	fz_disable_icc(ctx); // colour management takes longer than drawing a figure
	TRY(ctx) {
		void *stream = fz_open_memory(ctx, data, size);
		d->doc = pdf_open_document_with_stream(ctx, stream);
		fz_drop_stream(ctx, stream);
		d->locked = fz_needs_password(ctx, d->doc);
		if (!d->locked) d->pages = fz_count_pages(ctx, d->doc);
		d->repaired = pdf_was_repaired(ctx, d->doc);
	}
	CATCH(ctx) {
		lt_close(d);
		return NULL;
	}
	return d;
}

void lt_close(lt_document *d) {
	fz_drop_document(d->ctx, d->doc);
	fz_drop_context(d->ctx);
	free(d);
}

// A failure in lt_read or lt_draw leaks, which the short life of the process makes harmless.
lt_text *lt_read(lt_document *d, int number) {
	void *ctx = d->ctx;
	lt_text *volatile text = NULL;
	fz_flush_warnings(ctx);
	d->damaged = d->hidden_text = d->mark_count = 0;
	TRY(ctx) {
		void *page = fz_load_page(ctx, d->doc, number);
		text = fz_new_stext_page(ctx, fz_bound_page(ctx, page));
		device *dev = fz_new_stext_device(ctx, text, &(text_options){CLIP_TO_PAGE, 1});
		// With these callbacks added, one pass finds the text and where the pictures are.
		dev->hints = 0;
		gather_text = dev->fill_text;
		gather_hidden_text = dev->ignore_text;
		dev->fill_text = on_text;
		dev->ignore_text = on_hidden_text;
		dev->fill_path = on_fill;
		dev->stroke_path = on_stroke;
		dev->fill_image = on_image;
		dev->fill_image_mask = on_mask;
		dev->fill_shade = NULL;
		fz_run_page_contents(ctx, page, dev, identity, NULL);
		fz_close_device(ctx, dev);
		fz_drop_device(ctx, dev);
		fz_drop_page(ctx, page);
	}
	CATCH(ctx) return NULL;
	return text;
}

void *lt_draw(lt_document *d, int number, lt_rect area, float scale) {
	void *ctx = d->ctx;
	void *volatile pixmap = NULL;
	lt_matrix zoom = {scale, 0, 0, scale, 0, 0};
	TRY(ctx) {
		void *page = fz_load_page(ctx, d->doc, number);
		pixmap = fz_new_pixmap_with_bbox(ctx, fz_device_rgb(ctx), fz_round_rect(fz_transform_rect(area, zoom)), NULL, 1);
		fz_clear_pixmap_with_value(ctx, pixmap, 255);
		device *dev = fz_new_draw_device(ctx, zoom, pixmap);
		fz_run_page_contents(ctx, page, dev, identity, NULL);
		fz_close_device(ctx, dev);
		fz_drop_device(ctx, dev);
		fz_drop_page(ctx, page);
	}
	CATCH(ctx) return NULL;
	return pixmap;
}

/* A plain product loads two numbers for each multiply-add, and waits on memory. Here a tile of the result, up to
 * 6 rows by 8 columns, stays in registers while a strip of a and a panel of b stream past: 8 loads feed 48 of them.
 * Each cell is still summed in the plain order, so the tile's size changes the speed and never the result. */
#include "kernels/matrix.h"

#include "kernels/lanes.h"

/* x86 has 16 vector registers. Without the fused instruction, the products need one more of them. */
#if defined(__wasm_relaxed_simd__)
#define TILE_ROWS 6
#else
#define TILE_ROWS 5
#endif

/* One or two rows, as in decoding, have too few sums to keep the processor busy, so they take several panels. */
#define MOST_PANELS 4
#define MOST_COLUMNS (MOST_PANELS * PANEL)

/* This much of a panel stays in the first-level cache while every strip of a passes it. */
#define DEPTH_BLOCK 512

/* See product_with_scouts. That many weights fit in the second-level cache. */
#define SCOUT_ROWS 4
#define SCOUTED_WEIGHTS (64 * 1024)

typedef struct {
    const float *a; /* [rows, depth] */
    size_t a_row_step, a_depth_step;
    const float *b; /* [panel, depth, PANEL] */
    size_t b_panel_step;
    int depth;
    const float *start; /* what the sums start from: zeros, the bias or the result so far */
    size_t start_row_step, start_panel_step;
    float *out;
    size_t out_row_step, out_panel_step;
} Tile;

/* A panel is two vectors wide. */
ALWAYS_INLINE const float *vector_at(const float *row, int v, size_t panel_step) {
    const float *panel = row + (v / 2 * panel_step);
    return &panel[v % 2 * LANES];
}

ALWAYS_INLINE void multiply_tile(Tile tile, int rows, int panels) {
    const int vectors = panels * PANEL / LANES;
    Lanes sums[TILE_ROWS][MOST_COLUMNS / LANES];
    for (int row = 0; row < rows; row++)
        for (int v = 0; v < vectors; v++)
            sums[row][v] = load(vector_at(tile.start + (row * tile.start_row_step), v, tile.start_panel_step));

    const float *a[TILE_ROWS];
    const float *b[MOST_PANELS];
    for (int row = 0; row < rows; row++) a[row] = tile.a + (row * tile.a_row_step);
    for (int panel = 0; panel < panels; panel++) b[panel] = tile.b + (panel * tile.b_panel_step);

    /* Each turn adds one column of a times one row of b. */
    for (const float *end = b[0] + ((size_t)tile.depth * PANEL); b[0] != end;) {
        Lanes b_row[MOST_COLUMNS / LANES];
        for (int v = 0; v < vectors; v++) b_row[v] = load(&b[v / 2][v % 2 * LANES]);
        for (int row = 0; row < rows; row++) {
            const Lanes a_value = load_splat(a[row]);
            for (int v = 0; v < vectors; v++) sums[row][v] = times_plus(a_value, b_row[v], sums[row][v]);
            a[row] += tile.a_depth_step;
        }
        for (int panel = 0; panel < panels; panel++) b[panel] += PANEL;
    }

    for (int row = 0; row < rows; row++)
        for (int v = 0; v < vectors; v++)
            store((float *)vector_at(tile.out + (row * tile.out_row_step), v, tile.out_panel_step), sums[row][v]);
}

/* Each call below has constant sizes, which is what lets the compiler keep the sums in registers. */
__attribute__((noinline)) static void multiply_any_tile(const Tile *tile, int rows, int panels) {
    if (panels > 1) {
        if (rows == 1) multiply_tile(*tile, 1, MOST_PANELS);
        if (rows == 2) multiply_tile(*tile, 2, MOST_PANELS / 2);
        return;
    }
    switch (rows) {
    case 1: multiply_tile(*tile, 1, 1); break;
    case 2: multiply_tile(*tile, 2, 1); break;
    case 3: multiply_tile(*tile, 3, 1); break;
    case 4: multiply_tile(*tile, 4, 1); break;
#if TILE_ROWS > 5
    case 5: multiply_tile(*tile, 5, 1); break;
#endif
    default: multiply_tile(*tile, TILE_ROWS, 1); break;
    }
}

/* A last panel with fewer than PANEL columns is worked out in full to one side. */
static void multiply_edge_tile(const Tile *tile, int rows, int columns) {
    float edge[TILE_ROWS][PANEL];
    for (int row = 0; row < rows; row++)
        for (int c = 0; c < PANEL; c += LANES)
            store(&edge[row][c], load_some(tile->start + (row * tile->start_row_step) + c, columns - c, splat(0)));
    Tile aside = *tile;
    aside.start = aside.out = edge[0];
    aside.start_row_step = aside.out_row_step = PANEL;
    multiply_any_tile(&aside, rows, 1);
    for (int row = 0; row < rows; row++)
        for (int c = 0; c < PANEL; c += LANES)
            store_some(tile->out + (row * tile->out_row_step) + c, columns - c, load(&edge[row][c]));
}

/* Copies `depth` rows of one panel of b, from row k and column `column`, into panel order. */
static void pack_panel(float *panel, const Matrix *b, int k, int depth, int column) {
    const float *from = matrix_cell(b, k, column);
    const int columns = b->columns - column;
    const size_t row_step = b->row_step;
    for (int row = 0; row < depth; row++, from += row_step, panel += PANEL) {
        store(panel, load_some(from, columns, splat(0)));
        store(panel + LANES, load_some(from + LANES, columns - LANES, splat(0)));
    }
}

ALWAYS_INLINE void store_transposed(float (*to)[PANEL], int column, const Lanes in[LANES]) {
    const Lanes low01 = simde_wasm_i32x4_shuffle(in[0], in[1], 0, 4, 1, 5);
    const Lanes low23 = simde_wasm_i32x4_shuffle(in[2], in[3], 0, 4, 1, 5);
    const Lanes high01 = simde_wasm_i32x4_shuffle(in[0], in[1], 2, 6, 3, 7);
    const Lanes high23 = simde_wasm_i32x4_shuffle(in[2], in[3], 2, 6, 3, 7);
    store(&to[0][column], simde_wasm_i64x2_shuffle(low01, low23, 0, 2));
    store(&to[1][column], simde_wasm_i64x2_shuffle(low01, low23, 1, 3));
    store(&to[2][column], simde_wasm_i64x2_shuffle(high01, high23, 0, 2));
    store(&to[3][column], simde_wasm_i64x2_shuffle(high01, high23, 1, 3));
}

/* The same for a transposed b, whose stored rows become the panel's columns, a 4 x 4 block at a time.
 * Past the last stored row it repeats that row: those columns of the result are thrown away. */
static void pack_transposed_panel(float *panel, const Matrix *b, int k, int depth, int column) {
    const Matrix stored = *b;
    for (int c = 0; c < PANEL && column + c < stored.rows; c += LANES) {
        const float *from[LANES];
        for (int i = 0; i < LANES; i++)
            from[i] = matrix_cell(&stored, column + c + i < stored.rows ? column + c + i : stored.rows - 1, k);
        for (int row = 0; row < depth; row += LANES) {
            const size_t along = ((size_t)((unsigned)row / PANEL) * stored.panel_step) + ((unsigned)row % PANEL);
            Lanes in[LANES];
            if (row + LANES <= depth)
                for (int i = 0; i < LANES; i++) in[i] = load(from[i] + along);
            else
                for (int i = 0; i < LANES; i++) in[i] = load_some(from[i] + along, depth - row, splat(0));
            store_transposed((float(*)[PANEL])panel + row, c, in);
        }
    }
}

static bool is_packed(const Matrix *b) { return !b->transposed && b->row_step == PANEL; }

/* Points the tile at b's panels. Weights are stored that way; anything else is packed now. */
static void fetch_panels(Tile *tile, const Matrix *b, int k, int column, int panels) {
    static _Alignas(64) float packed[MOST_PANELS][DEPTH_BLOCK * PANEL];
    if (is_packed(b)) {
        tile->b = matrix_cell(b, k, column);
        tile->b_panel_step = b->panel_step;
        return;
    }
    for (int panel = 0; panel < panels; panel++)
        (b->transposed ? pack_transposed_panel : pack_panel)(packed[panel], b, k, tile->depth,
                                                             column + (panel * PANEL));
    tile->b = packed[0];
    tile->b_panel_step = (size_t)DEPTH_BLOCK * PANEL;
}

/* Goes down the rows in the tallest strips, but leaves no very short one: 8 rows are quicker as 4 + 4 than as 6 + 2. */
static void multiply_strips(Tile *tile, int rows, int panels, int columns_left) {
    for (int height = 0; rows > 0; rows -= height) {
        height = rows < TILE_ROWS ? rows : TILE_ROWS;
        if (rows > TILE_ROWS && rows <= TILE_ROWS + 2) height = (rows + 1) / 2;
        if (columns_left < PANEL)
            multiply_edge_tile(tile, height, columns_left);
        else
            multiply_any_tile(tile, height, panels);
        tile->a += height * tile->a_row_step;
        tile->start += height * tile->start_row_step;
        tile->out += height * tile->out_row_step;
    }
}

static void product(const Matrix *out, const Matrix *a, const Matrix *b, const float *bias, bool keep) {
    static const float zeros[MOST_COLUMNS];
    const int depth = a->transposed ? a->rows : a->columns;
    const int most_panels = out->rows == 1 || out->rows == 2 ? MOST_PANELS / out->rows : 1;
    Tile tile;
    tile.a_row_step = a->transposed ? 1 : a->row_step;
    tile.a_depth_step = a->transposed ? a->row_step : 1;
    tile.out_row_step = out->row_step;
    tile.out_panel_step = out->panel_step;
    for (int k = 0; k < depth; k += DEPTH_BLOCK, keep = true) {
        tile.depth = depth - k < DEPTH_BLOCK ? depth - k : DEPTH_BLOCK;
        tile.start_row_step = keep ? out->row_step : 0;
        tile.start_panel_step = keep ? out->panel_step : PANEL;
        for (int column = 0; column < out->columns;) {
            const int columns_left = out->columns - column;
            const int panels = columns_left >= most_panels * PANEL ? most_panels : 1;
            fetch_panels(&tile, b, k, column, panels);
            tile.a = a->values + (k * tile.a_depth_step);
            tile.out = matrix_cell(out, 0, column);
            tile.start = bias ? bias + column : zeros;
            if (keep) tile.start = tile.out;
            multiply_strips(&tile, out->rows, panels, columns_left);
            column += panels * PANEL;
        }
    }
}

static Matrix part_of(const Matrix *m, int row, int rows, int column, int columns) {
    return (Matrix){matrix_cell(m, row, column), rows, columns, m->row_step, m->panel_step, false};
}

/* A wide model's weights come from main memory, which is quick only when it is read without a pause, and WebAssembly
 * cannot ask for them early. So a few rows run ahead through a block of weights, and the rest find it in the cache. */
static void product_with_scouts(const Matrix *out, const Matrix *a, const Matrix *b, const float *bias) {
    const int block = padded_to_panels((SCOUTED_WEIGHTS + b->rows - 1) / b->rows);
    for (int column = 0; column < out->columns; column += block) {
        const int columns = out->columns - column < block ? out->columns - column : block;
        const Matrix weights = part_of(b, 0, b->rows, column, columns);
        for (int row = 0, rows = SCOUT_ROWS; row < out->rows; row += rows, rows = out->rows - row) {
            const Matrix left = part_of(a, row, rows, 0, a->columns);
            const Matrix result = part_of(out, row, rows, column, columns);
            product(&result, &left, &weights, bias ? bias + column : NULL, false);
        }
    }
}

/* A narrow model's weights are in some cache already, so scouts repay their own short strip only among many rows. */
static bool repays_scouts(int rows, int depth) {
    return depth >= 384 ? rows > SCOUT_ROWS : depth >= 128 && rows > 2 * TILE_ROWS;
}

void multiply(Matrix out, Matrix a, Matrix b, const float *bias) {
    if (is_packed(&b) && !a.transposed && repays_scouts(out.rows, b.rows))
        product_with_scouts(&out, &a, &b, bias);
    else
        product(&out, &a, &b, bias, false);
}

void multiply_add(Matrix out, Matrix a, Matrix b) { product(&out, &a, &b, NULL, true); }

/* Divides a range of nonces into launches that fit the GPU and the memory. */
#include "builtin/nonces_gpu.h"

#include "builtin/lanes.h"
#include "builtin/loaded.h"

enum { RESERVED_SHARED_BYTES = 1024 }; /* CUDA's own, in each block. */

typedef struct plan {
    const call *owner;
    nonce_range whole;
    bool is_staged; /* The kernel cannot write the output where it is. */
    kiln_kernel *kernel;
    uint32_t block_threads;
    size_t batch_nonces;
} plan;

static size_t scratch_bytes(size_t count) {
    return round_up(count, WARP_THREADS) * NONCE_SCRATCH_BYTES;
}

static size_t batch_bytes(const plan *p, size_t count) {
    return scratch_bytes(count) + (p->is_staged ? count * KILN_NONCE_BYTES : 0);
}

static size_t nonces_that_fit(const plan *p, size_t bytes) {
    size_t warp_bytes = batch_bytes(p, WARP_THREADS), rest = bytes % warp_bytes;
    size_t count = bytes / warp_bytes * WARP_THREADS;
    if (p->is_staged && rest > scratch_bytes(1))
        count += (rest - scratch_bytes(1)) / KILN_NONCE_BYTES;
    return count;
}

static size_t most_blocks(const plan *p) {
    return (size_t)p->owner->info.multiprocessors * RESIDENT_BLOCKS(p->block_threads);
}

/* The shared memory for each block of a launch of so many. */
static size_t shared_room(const plan *p, size_t blocks) {
    const kiln_device_info *gpu = &p->owner->info;
    size_t neighbours = divide_up(blocks, gpu->multiprocessors);
    return MIN(gpu->multiprocessor_shared_bytes / neighbours - RESERVED_SHARED_BYTES,
               gpu->max_block_shared_bytes);
}

/* The nonces of one launch. Where shared memory is short, a block's last warps get none. */
static size_t wave_nonces(const plan *p) {
    size_t warps = MAX(1, shared_room(p, most_blocks(p)) / WARP_SHARED_BYTES(1));
    return most_blocks(p) * MIN(p->block_threads, warps * WARP_THREADS);
}

static kiln_status launch(const plan *p, nonce_range range, lane on) {
    const kiln_device_info *gpu = &p->owner->info;
    size_t blocks = divide_up(range.count, MIN(p->block_threads, WARP_THREADS));
    blocks = MIN(blocks, most_blocks(p));
    size_t warps = divide_up(range.count, blocks * WARP_THREADS);

    size_t shared_blocks = WINDOW_BLOCKS / 2;
    while (shared_blocks > 1 && warps * WARP_SHARED_BYTES(shared_blocks) > shared_room(p, blocks))
        shared_blocks--;
    /* Only about half of L2 holds distinct data for long. */
    size_t cached_blocks = shared_blocks + gpu->l2_bytes / 2 / (range.count * SHABAL_BLOCK_BYTES);

    return KILN_LAUNCH(
        p->kernel,
        KILN_SHAPE(.grid = {(uint32_t)blocks, 1, 1}, .block = {p->block_threads, 1, 1},
                   .shared_bytes = warps * WARP_SHARED_BYTES(shared_blocks), .stream = on.stream),
        KILN_STRUCT(range), (void *)on.memory, shared_blocks, MIN(cached_blocks, WINDOW_BLOCKS));
}

static bool is_plot(const nonce_range *range) {
    return range->nonce_stride == KILN_SCOOP_BYTES;
}

/* A batch as it lies in the caller's output. */
static nonce_range batch_at(const plan *p, size_t index) {
    nonce_range some = p->whole;
    size_t skipped = index * p->batch_nonces;
    some.first += skipped;
    some.count = MIN(some.count - skipped, p->batch_nonces);
    some.out += skipped * some.nonce_stride;
    return some;
}

/* The same batch in a lane's memory, after the scratch. */
static nonce_range staged(const plan *p, nonce_range some, lane on) {
    some.out = (uint8_t *)on.memory + scratch_bytes(p->batch_nonces);
    if (is_plot(&some)) some.scoop_stride = some.count * KILN_SCOOP_BYTES;
    return some;
}

static kiln_status deliver(const plan *p, nonce_range to, lane on) {
    nonce_range from = staged(p, to, on);
    size_t runs = from.scoop_stride == to.scoop_stride ? 1 : NONCE_SCOOPS;
    for (size_t i = 0; i < runs; i++)
        TRY(kiln_copy(p->owner->device, to.out + i * to.scoop_stride,
                      from.out + i * from.scoop_stride, to.count * KILN_NONCE_BYTES / runs,
                      on.stream));
    return KILN_OK;
}

static void run(arena *a, void *context) {
    plan *p = context;
    const call *c = p->owner;
    size_t budget;
    arena_check(a, call_memory_budget(c, batch_bytes(p, 1), &budget));
    recipe wanted = nonces_recipe(p->block_threads);
    arena_check(a, loaded_kernel(c->device, &wanted, &p->kernel));

    /* A small batch takes almost as long as one that fills the GPU, so a second lane, which hides
     * the copies, pays only if each still half fills it. */
    size_t wave = wave_nonces(p);
    p->batch_nonces = MIN(MIN(p->whole.count, wave), nonces_that_fit(p, budget));
    size_t lanes = 1, half = nonces_that_fit(p, budget / 2);
    if (p->is_staged && p->whole.count > p->batch_nonces && 2 * half >= wave) {
        lanes = 2;
        p->batch_nonces = MIN(wave, half);
    }

    lane_set *set = lanes_fork(a, c, (unsigned)lanes, batch_bytes(p, p->batch_nonces));
    size_t batches = divide_up(p->whole.count, p->batch_nonces), launched = 0;
    for (size_t i = 0; i < batches; i++) {
        /* Every lane gets its kernel first, as a copy may make the host wait. */
        for (; launched < MIN(i + lanes, batches); launched++) {
            nonce_range some = batch_at(p, launched);
            lane on = set->lanes[launched % lanes];
            arena_check(a, launch(p, p->is_staged ? staged(p, some, on) : some, on));
        }
        if (p->is_staged) arena_check(a, deliver(p, batch_at(p, i), set->lanes[i % lanes]));
    }
    lanes_join(a, set);
}

kiln_status nonces_on_gpu(const call *c, const nonce_range *range, const array *out) {
    plan p = {.owner = c,
              .whole = *range,
              .is_staged = !array_is_resident(out) || (uintptr_t)out->start % 16 != 0,
              .block_threads = c->options.block_threads ? (uint32_t)c->options.block_threads
                                                        : DEFAULT_NONCE_BLOCK};
    return arena_scoped(run, &p);
}

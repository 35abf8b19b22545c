/* Hashes a range of nonces on several devices, one batch ahead of the caller on each. */
#ifndef KILN_CLI_PLOT_BATCHES_H
#define KILN_CLI_PLOT_BATCHES_H

#include "range.h"
#include "relay.h"

#define HASHING_HELP \
    "  --device NAME   cuda:N, cpu, or all for every GPU; repeats. Default: as `kiln doctor` " \
    "says\n" \
    "  --batch N       nonces that a device hashes at once. Each device takes memory for two\n" \
    "                  batches, at 256 KiB a nonce. Default: up to 8192, or 32 a CPU core"

/* All zeros asks for the defaults. */
typedef struct hashing {
    string_list device_names;
    uint64_t batch_nonces;
    LIST(kiln_device *) devices;
} hashing;

/* Steps past the next word if it is one of the options above. */
bool hashing_take(arena *a, hashing *how, char ***words);
void hashing_open_devices(arena *a, hashing *how);

typedef struct batches batches;

/* Leaves out the plot's first `done` nonces. Releasing the arena waits for the devices. */
batches *batches_start(arena *a, const hashing *how, plot_range range, uint64_t done);

/* The batches in order, each valid until the next call; false after the last. */
bool batches_next(arena *a, batches *all, batch *next);

#endif

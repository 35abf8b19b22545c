/* Spreads a range of nonces over MPI ranks, which write one PoC2 plot together.
 *
 *     mpicc spread.c $(pkg-config --cflags --libs kiln) -o spread
 *     mpirun -n 4 ./spread ID START COUNT FILE
 *
 * The ranks of a machine take its GPUs in turn, unless KILN_DEVICE names a device. They share
 * Kiln's cache, so one of them compiles the kernel and the others wait for it. A run that fails
 * leaves FILE incomplete: give it its plot name afterwards.
 */
#include <kiln/builtin.h>
#include <mpi.h>

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BATCH_NONCES = 4096 };

static int rank;

static _Noreturn void stop(const char *what, const char *why) {
    fprintf(stderr, "rank %d: %s: %s\n", rank, what, why);
    MPI_Abort(MPI_COMM_WORLD, 1);
    exit(1);
}

static void check(kiln_status status) {
    if (status != KILN_OK) stop(kiln_status_name(status), kiln_last_error());
}

static void check_file(int error, const char *path) {
    if (error == MPI_SUCCESS) return;
    char text[MPI_MAX_ERROR_STRING];
    int length;
    MPI_Error_string(error, text, &length);
    stop(path, text);
}

static void print_log(void *user, kiln_log_level level, const char *text) {
    (void)user;
    if (level != KILN_LOG_ERROR) fprintf(stderr, "rank %d: %s\n", rank, text);
}

static uint64_t read_number(const char *text) {
    errno = 0;
    uint64_t number = strtoull(text, NULL, 10);
    if (errno || !*text || text[strspn(text, "0123456789")])
        stop(text, "not a number from 0 to 2^64 - 1");
    return number;
}

static kiln_device *own_device(void) {
    MPI_Comm machine;
    int local_rank;
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, rank, MPI_INFO_NULL, &machine);
    MPI_Comm_rank(machine, &local_rank);
    MPI_Comm_free(&machine);

    int32_t gpus = 0;
    const char *setting = getenv("KILN_DEVICE");
    if (!setting || !*setting) check(kiln_gpu_count(&gpus));
    char name[32];
    if (gpus) snprintf(name, sizeof name, "cuda:%d", local_rank % gpus);
    kiln_device *device;
    check(kiln_device_get(gpus ? name : NULL, &device));
    return device;
}

static uint64_t smaller(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

/* Where a rank's share begins. The first ranks take one nonce more than the others. */
static uint64_t share_start(uint64_t count, int of_rank) {
    int ranks;
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    return count / ranks * of_rank + smaller(count % ranks, of_rank);
}

/* A batch is one run of bytes in each scoop of the file. */
static void write_batch(MPI_File file, const char *path, const char *batch, uint64_t index,
                        uint64_t nonces, uint64_t count) {
    int run_bytes = (int)nonces * KILN_SCOOP_BYTES, written;
    for (uint64_t scoop = 0; scoop < KILN_NONCE_SCOOPS; scoop++) {
        uint64_t offset = (scoop * count + index) * KILN_SCOOP_BYTES;
        MPI_Status status;
        check_file(MPI_File_write_at(file, (MPI_Offset)offset, batch + scoop * run_bytes, run_bytes,
                                     MPI_BYTE, &status),
                   path);
        MPI_Get_count(&status, MPI_BYTE, &written);
        if (written != run_bytes) stop(path, "a write fell short; is the disk full?");
    }
}

int main(int argc, char **argv) {
    int thread_support; /* Kiln has threads of its own, which never call MPI. */
    MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &thread_support);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    if (argc != 5) stop("usage", "spread ID START COUNT FILE");
    uint64_t id = read_number(argv[1]), start = read_number(argv[2]), count = read_number(argv[3]);
    const char *path = argv[4];
    if (count == 0 || count - 1 > UINT64_MAX - start || count > INT64_MAX / KILN_NONCE_BYTES)
        stop(argv[3], "no plot holds that many nonces from START");

    kiln_set_log(print_log, NULL, KILN_LOG_INFO);
    kiln_device *device = own_device();
    kiln_device_info info = {.size = sizeof info};
    check(kiln_device_get_info(device, &info));
    uint64_t begin = share_start(count, rank), end = share_start(count, rank + 1);
    void *batch;
    check(kiln_alloc_pinned(device, smaller(end - begin, BATCH_NONCES) * KILN_NONCE_BYTES, &batch));

    MPI_File file;
    int mode = MPI_MODE_WRONLY | MPI_MODE_CREATE | MPI_MODE_EXCL;
    check_file(MPI_File_open(MPI_COMM_WORLD, path, mode, MPI_INFO_NULL, &file), path);
    for (uint64_t index = begin; index < end; index += BATCH_NONCES) {
        uint64_t nonces = smaller(end - index, BATCH_NONCES);
        check(kiln_nonces(device, id, start + index, nonces, KILN_POC2_PLOT, batch));
        check(kiln_device_synchronize(device));
        write_batch(file, path, batch, index, nonces, count);
    }
    check_file(MPI_File_sync(file), path);
    check_file(MPI_File_close(&file), path);
    check(kiln_free(batch));
    printf("rank %d: %" PRIu64 " nonces on %s\n", rank, end - begin, info.name);
    MPI_Finalize();
    return 0;
}

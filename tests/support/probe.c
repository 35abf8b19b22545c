/* One use of the library in a new process, for the `probe` fixture of tests/conftest.py.
 *
 *     probe gpus | compiler | cache | clear | run BUNDLE
 *     probe build | launch | stall | fork  WORD...     with the words of an nvcc command line
 *
 * A word `name=NAME` asks for a kernel. `stall` never finishes its build, and `fork` launches in a
 * child. It prints `name=value` lines, and the log on standard error. */
#include <kiln/kiln.h>

#include <langinfo.h>
#include <link.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *action;

static int is(const char *name) {
    return strcmp(action, name) == 0;
}

static void show(const char *name, const char *text) {
    printf("%s=", name);
    for (; text && *text; text++)
        putchar(*text == '\n' ? ' ' : *text);
    putchar('\n');
}

static void check(kiln_status status) {
    if (status == KILN_OK) return;
    show("status", kiln_status_name(status));
    show("error", kiln_last_error());
    exit(1);
}

static void log_line(void *user, kiln_log_level level, const char *text) {
    (void)user, (void)level;
    fprintf(stderr, "%s\n", text);
    while (is("stall") && strncmp(text, "compiling ", strlen("compiling ")) == 0)
        pause();
}

static int show_library(struct dl_phdr_info *library, size_t size, void *unused) {
    (void)size, (void)unused;
    if (strstr(library->dlpi_name, "/libnv")) printf("%s;", library->dlpi_name);
    return 0;
}

static void show_process(const char *name) {
    struct rlimit stack;
    getrlimit(RLIMIT_STACK, &stack);
    printf("%s=%s %s %.1f %llu\n", name, setlocale(LC_ALL, NULL), nl_langinfo(CODESET), 0.5,
           (unsigned long long)stack.rlim_cur);
}

static void show_image(const kiln_image *image) {
    const kiln_image_info *info = kiln_image_get_info(image);
    const kiln_target *target = info->targets[info->target_count - 1];
    show("cache", (const char *[]){"off", "miss", "hit"}[info->cache]);
    show("log", info->log);
    show("ptx", target->codes[0]->ptx);
    for (size_t i = 0; i < target->kernel_count; i++)
        show(target->kernels[i]->signature, target->kernels[i]->symbol);
}

static void launch(kiln_module *module) {
    kiln_kernel *kernel;
    check(kiln_module_kernel(module, "k", &kernel));
    check(KILN_LAUNCH(kernel, KILN_SHAPE(.threads = 1), NULL));
    show("launched", kiln_module_target(module)->arch);
    show_image(kiln_module_image(module));
    kiln_kernel_destroy(kernel);
    kiln_module_destroy(module);
}

/* Goes on in the child; the parent ends as that does. */
static void become_a_child(void) {
    int status;
    fflush(NULL);
    if (fork() == 0) return;
    _exit(wait(&status) < 0 || status);
}

static void build(char **words) {
    kiln_program *program;
    check(kiln_program_create(&program));
    for (; *words; words++)
        check(strncmp(*words, "name=", 5) == 0 ? kiln_program_add_kernel(program, *words + 5)
                                               : kiln_program_add_option(program, *words));
    if (!is("launch")) {
        kiln_image *image;
        check(kiln_image_build(program, NULL, &image));
        show_image(image);
        kiln_image_destroy(image);
    }
    if (is("fork")) become_a_child();
    if (is("launch") || is("fork")) {
        kiln_module *module;
        check(kiln_module_build(NULL, program, &module));
        launch(module);
    }
    kiln_program_destroy(program);
}

static void run(const char *bundle) {
    kiln_image *image;
    kiln_module *module;
    check(kiln_image_open(bundle, &image));
    check(kiln_module_load(NULL, image, &module));
    kiln_image_destroy(image);
    launch(module);
}

static void show_gpus(void) {
    int32_t count;
    check(kiln_gpu_count(&count));
    printf("gpus=%d\n", count);
}

static void show_compiler(void) {
    kiln_compiler_info info = {.size = sizeof info};
    check(kiln_compiler_get_info(&info));
    printf("version=%u\n", info.version);
    show("nvrtc", info.nvrtc);
    show("nvjitlink", info.nvjitlink);
    show("headers", info.headers);
    show("cccl", info.cccl);
}

static void show_cache(void) {
    kiln_cache_info info = {.size = sizeof info};
    check(kiln_cache_get_info(&info));
    show("folder", info.folder);
    show("problem", info.problem);
    printf("entries=%llu\nbytes=%llu\nlimit=%llu\n", (unsigned long long)info.entries,
           (unsigned long long)info.bytes, (unsigned long long)info.byte_limit);
}

int main(int count, char **words) {
    if (count < 2) return 2;
    action = words[1];
    setlocale(LC_ALL, "");
    kiln_set_log(log_line, NULL, KILN_LOG_INFO);
    show_process("before");
    if (is("gpus"))
        show_gpus();
    else if (is("compiler"))
        show_compiler();
    else if (is("cache"))
        show_cache();
    else if (is("clear"))
        check(kiln_cache_clear());
    else if (is("run"))
        run(words[2]);
    else
        build(words + 2);
    show_process("after");
    printf("loaded=");
    dl_iterate_phdr(show_library, NULL);
    printf("\nstatus=KILN_OK\n");
    return 0;
}

/* Compiled inputs: cubins, archives, host objects and PTX, told apart by their first byte. */
#include "harness.h"

#include "compile/link/symbols.h"
#include "compile/nvrtc/strip_ptx.h"
#include "compile/object/archive.h"

static void read_cubin(arena *a, span bytes) {
    link_input in = {.name = "k.cubin", .symbols = cubin_read(a, bytes, "k.cubin")};
    listing offered = describe_binary(a, &in.symbols, in.name);
    EACH (kernel, offered.kernels)
        EXPECT((*kernel)->param_count < bytes.size);
    const kiln_code *code = &(kiln_code){"", 0, NULL};
    const kiln_target *target =
        &(kiln_target){.arch = "sm_90",
                       .code_count = 1,
                       .codes = &code,
                       .kernel_count = offered.kernels.count,
                       .kernels = (const kiln_kernel_info *const *)offered.kernels.items,
                       .variable_count = offered.variables.count,
                       .variables = (const kiln_variable_info *const *)offered.variables.items};
    inspect_saved(a, &(kiln_image_info){.target_count = 1, .targets = &target});

    link_input twice[] = {in, in};
    twice[1].is_optional = link_is_incomplete(&in);
    EXPECT(link_resolve(a, (link_inputs){twice, 2, 2}, text_split(a, "k", ' ')).count > 0);
}

static void read_archive(arena *a, span bytes) {
    member_list members = archive_read(a, bytes, "k.a");
    EACH (member, members) {
        span content = member->content;
        EXPECT(text_starts(member->name, "k.a("));
        EXPECT(content.data > bytes.data && content.data + content.size <= bytes.data + bytes.size);
        EXPECT(object_has_device_code(content) || !object_is_relocatable(content));
    }
}

static void read_ptx(arena *a, span bytes) {
    const char *ptx = take_text(a, &bytes);
    const char *slim = slim_ptx(a, ptx, text_split(a, bytes.data, ' '));
    EXPECT(strlen(slim) <= strlen(ptx));
    EXPECT(strstr(ptx, ".global ") || text_equal(slim, ptx));
}

void fuzz(arena *a, span bytes) {
    if (*bytes.data == '\177')
        read_cubin(a, bytes);
    else if (*bytes.data == '!')
        read_archive(a, bytes);
    else
        read_ptx(a, bytes);
}

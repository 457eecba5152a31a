/* Stands in for libFuzzer, so that the kept cases run as a test under any compiler. */
#include "fuzz/fuzz.h"
#include "store/io/files.h"

static int run_folder(const char *folder)
{
    FileList files = file_list(folder);
    for (int i = 0; i < files.count; i++) {
        Buffer path = {0};
        Buffer input = {0};
        Problem problem;
        buffer_format(&path, "%s/%s", folder, files.names[i].text);
        fprintf(stderr, "%s\n", path.text);
        REQUIRE(file_read(path.text, 1 << 20, &input, &problem));
        LLVMFuzzerTestOneInput((const uint8_t *)buffer_span(&input).start, input.length);
        buffer_free(&input);
        buffer_free(&path);
    }
    const int count = files.count;
    file_list_free(&files);
    return count;
}

int main(int argc, char *argv[])
{
    REQUIRE(argc == 2 && run_folder(argv[1]) > 0);
    return EXIT_SUCCESS;
}

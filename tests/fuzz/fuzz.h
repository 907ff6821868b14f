/* What the libFuzzer targets share. `contrib/dev fuzz` builds and runs them. */
#pragma once

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* On standard output, since the fuzzer closes standard error to silence the server's log. */
static inline void fuzz_fail(const char *promise, const char *evidence)
{
    printf("Broken promise: %s\n%s\n", promise, evidence);
    fflush(stdout);
    abort();
}

#define REQUIRE(promise, evidence) ((promise) ? (void)0 : fuzz_fail(#promise, evidence))

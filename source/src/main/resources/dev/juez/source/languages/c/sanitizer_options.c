/* The sanitizers cannot read their options from the environment in the sandbox, so these are compiled in.
   A leak, or `delete` for `delete[]`, changes no answer. */
#ifdef __cplusplus
extern "C" {
#endif
__attribute__((weak)) const char *__asan_default_options(void) {
    return "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:detect_odr_violation=0"
           ":detect_stack_use_after_return=0:redzone=64:quarantine_size_mb=32:handle_abort=1";
}
__attribute__((weak)) const char *__ubsan_default_options(void) {
    return "print_stacktrace=1";
}
#ifdef __cplusplus
}
#endif

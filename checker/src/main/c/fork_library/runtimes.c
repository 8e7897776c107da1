// The one function of this library, in the form that each runtime can call. Each gives the run's words as bytes.
#include "fork_library.h"

#include <stdint.h>

#define EXPORTED __attribute__((visibility("default")))

// For Python's ctypes.
EXPORTED struct words juez_serve_runs(void) {
    return serve_runs();
}

// For Java. JNI fixes the places of its functions in a table, which spares this library the JDK's headers.
enum { NEW_BYTE_ARRAY = 176, SET_BYTE_ARRAY_REGION = 208 };
typedef void (*const *jni_table)(void);
typedef void *(*new_byte_array)(jni_table *, int32_t length);
typedef void (*set_byte_array_region)(jni_table *, void *array, int32_t start, int32_t length, const char *bytes);

EXPORTED void *Java_dev_juez_source_java_server_JavaForkServer_serveRuns(jni_table *jni) {
    struct words words = serve_runs();
    void *array = ((new_byte_array)(*jni)[NEW_BYTE_ARRAY])(jni, (int32_t)words.length);
    ((set_byte_array_region)(*jni)[SET_BYTE_ARRAY_REGION])(jni, array, 0, (int32_t)words.length, words.bytes);
    return array;
}

// For Node, which calls this as it loads an add-on, and takes the result as the add-on's exports.
__attribute__((weak, visibility("default"))) int napi_create_buffer_copy(void *node, size_t length, const void *bytes,
                                                                         void **copy, void **buffer);

EXPORTED void *napi_register_module_v1(void *node) {
    struct words words = serve_runs();
    void *buffer = NULL;
    napi_create_buffer_copy(node, words.length, words.bytes, NULL, &buffer);
    return buffer;
}

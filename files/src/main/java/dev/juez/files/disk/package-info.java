/** Atomic writes, and temporary and locked folders. */
@NullMarked
package dev.juez.files.disk;

import org.jspecify.annotations.NullMarked;

/** The one thread pool that all modules use. */
@NullMarked
package dev.juez.files.concurrent;

import org.jspecify.annotations.NullMarked;

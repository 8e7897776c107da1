/** Atomic writes, whole folders and temporary folders. Every temporary folder is a {@code LockedFolder}. */
@NullMarked
package dev.juez.files.disk;

import org.jspecify.annotations.NullMarked;

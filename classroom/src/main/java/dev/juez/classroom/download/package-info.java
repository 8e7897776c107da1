/** Turns zips and folders into programs on disk, each with its sender. It writes only in a temporary folder. */
@NullMarked
package dev.juez.classroom.download;

import org.jspecify.annotations.NullMarked;

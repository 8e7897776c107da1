/**
 * Reads who sent a file from its path in a download, with one {@link dev.juez.classroom.layout.DownloadLayout} for each
 * course platform. It writes no file.
 */
@NullMarked
package dev.juez.classroom.layout;

import org.jspecify.annotations.NullMarked;

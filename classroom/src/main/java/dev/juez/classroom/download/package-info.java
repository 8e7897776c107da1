/**
 * Unpacks the teacher's zips and folders, and finds each sender's programs in them. It writes only in a temporary
 * folder.
 */
@NullMarked
package dev.juez.classroom.download;

import org.jspecify.annotations.NullMarked;

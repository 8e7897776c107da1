/** Feedback in forms other than a page: plain text, comments in a source, and zips. It knows nothing of gradebooks. */
@NullMarked
package dev.juez.classroom.feedback;

import org.jspecify.annotations.NullMarked;

/**
 * Renders a gradebook as HTML. These classes decide what is shown and in what words; the templates in
 * {@code src/main/jte} lay it out and escape it. Only {@code FeedbackFileNames} reads files.
 */
@NullMarked
package dev.juez.classroom.page;

import org.jspecify.annotations.NullMarked;

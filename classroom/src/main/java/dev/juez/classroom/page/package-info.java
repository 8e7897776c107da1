/**
 * Draws a gradebook as HTML. These classes decide what is shown and word it; the templates in {@code src/main/jte} lay
 * it out and escape it. Only the folder of feedback pages looks at files.
 */
@NullMarked
package dev.juez.classroom.page;

import org.jspecify.annotations.NullMarked;

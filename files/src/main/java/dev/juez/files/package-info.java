/**
 * The leaf that every module may use: text and YAML as users save them, a source's tokens, atomic writes, messages in
 * two languages, and errors that point at a line. It knows nothing of problems, and runs no program.
 */
@NullMarked
package dev.juez.files;

import org.jspecify.annotations.NullMarked;

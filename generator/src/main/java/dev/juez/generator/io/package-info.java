/**
 * Converts between an input's values and its bytes: the strict reader, which is the validator, and the writer. This is
 * the only package that touches input files.
 */
@NullMarked
package dev.juez.generator.io;

import org.jspecify.annotations.NullMarked;

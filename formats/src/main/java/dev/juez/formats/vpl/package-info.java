/** Reads Moodle VPL's {@code vpl_evaluate.cases}. */
@NullMarked
package dev.juez.formats.vpl;

import org.jspecify.annotations.NullMarked;

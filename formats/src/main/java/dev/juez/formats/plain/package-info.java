/** Reads and writes bare inputs and answers, which may have the per-case settings of the ICPC format. */
@NullMarked
package dev.juez.formats.plain;

import org.jspecify.annotations.NullMarked;

/**
 * Reads and writes ICPC packages of every version, DOMjudge's additions, and juez's own problem folders, which have the
 * same layout.
 */
@NullMarked
package dev.juez.formats.icpc;

import org.jspecify.annotations.NullMarked;

/**
 * Rewrites a trusted program so that it reports the values that it compares. It runs nothing.
 */
@NullMarked
package dev.juez.source.trace;

import org.jspecify.annotations.NullMarked;

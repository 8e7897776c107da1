/**
 * The reader of ICPC problem packages, and so of juez's own folders. It runs a package's programs only to infer a time
 * limit.
 */
@NullMarked
package dev.juez.formats.icpc;

import org.jspecify.annotations.NullMarked;

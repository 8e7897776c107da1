/**
 * An input in memory, as columns of values under nested levels, and the general data structures that the other packages
 * share. It depends on no other package.
 */
@NullMarked
package dev.juez.generator.data;

import org.jspecify.annotations.NullMarked;

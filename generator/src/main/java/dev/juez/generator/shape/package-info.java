/**
 * The catalogue of shapes that a column can have, in one {@code *Shapes} class for each kind: trees, graphs, grids,
 * sequences and so on. Shapes work on plain arrays and know nothing of specs. A new shape is one row in its class's
 * list, and a description under {@code shape.NAME} in both message bundles.
 */
@NullMarked
package dev.juez.generator.shape;

import org.jspecify.annotations.NullMarked;

package dev.juez.generator.build;

/** How a shape interprets its column. */
public enum ColumnForm {
    /** A sequence whose values are rescaled to each row's bounds. */
    SEQUENCE,
    /** All the rows of a nested list or string, filled together as one grid. */
    GRID,
    /** A sequence whose values are used as they are, and not rescaled to each row's bounds. */
    EXACT,
    /** The first endpoints of a graph's edges; the partner column gets the second ones. */
    EDGES,
    /** The x coordinates of a polygon or of separated points. Their property names the other columns. */
    POINTS,
    /** A tree's parent array. */
    PARENTS
}

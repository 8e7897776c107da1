/**
 * Lists the edge cases worth trying for a spec. They follow from its ranges, sizes and columns alone, and nothing here
 * is specific to one problem. Each edge case yields preferences; this package builds no input.
 */
@NullMarked
package dev.juez.generator.edgecase;

import org.jspecify.annotations.NullMarked;

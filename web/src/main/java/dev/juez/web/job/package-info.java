/** Generating and grading, which run in the background and can be cancelled. */
@NullMarked
package dev.juez.web.job;

import org.jspecify.annotations.NullMarked;

/** The grader's side. It alone knows what is still to be done, so the broker and the workers may forget anything. */
@NullMarked
package dev.juez.cluster.grader;

import org.jspecify.annotations.NullMarked;

/**
 * The side that submits jobs and collects their results. Only the grader keeps track of unfinished jobs, so the broker
 * and the workers may lose their state at any time.
 */
@NullMarked
package dev.juez.cluster.grader;

import org.jspecify.annotations.NullMarked;

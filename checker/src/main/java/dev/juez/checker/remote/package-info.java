/** Splits judging between two machines, for the cluster module: what is sent to a worker, and what comes back. */
@NullMarked
package dev.juez.checker.remote;

import org.jspecify.annotations.NullMarked;

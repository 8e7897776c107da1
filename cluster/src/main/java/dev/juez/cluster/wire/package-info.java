/** The messages, the queues that carry them, and a connection that comes back. Both sides use it. */
@NullMarked
package dev.juez.cluster.wire;

import org.jspecify.annotations.NullMarked;

/**
 * What graders and workers share: the messages, their encoding and queues, and a broker connection that reconnects. It
 * imports neither side.
 */
@NullMarked
package dev.juez.cluster.protocol;

import org.jspecify.annotations.NullMarked;

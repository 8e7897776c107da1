/**
 * The checker's work on other machines: a {@link dev.juez.cluster.RemoteJudge} queues submissions at a {@link
 * dev.juez.cluster.Broker}, and each {@link dev.juez.cluster.Worker} grades those that the broker deals it.
 */
@NullMarked
package dev.juez.cluster;

import org.jspecify.annotations.NullMarked;

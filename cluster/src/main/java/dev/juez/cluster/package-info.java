/**
 * Grading on other machines. A {@link dev.juez.cluster.RemoteJudge}, the grader, queues a job for each submission at a
 * RabbitMQ {@link dev.juez.cluster.Broker}, and each {@link dev.juez.cluster.Worker} grades the jobs that the broker
 * delivers to it.
 */
@NullMarked
package dev.juez.cluster;

import org.jspecify.annotations.NullMarked;

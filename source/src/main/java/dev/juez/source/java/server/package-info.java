/**
 * Java's fork servers, which {@code java/fork.yaml} starts. juez itself never loads these classes. It copies their files for
 * the JVM that runs submissions, so they may use only the JDK and JUnit, and may have no nested classes.
 */
@NullMarked
package dev.juez.source.java.server;

import org.jspecify.annotations.NullMarked;

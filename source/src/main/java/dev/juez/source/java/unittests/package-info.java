/**
 * The compiler of JUnit exercises, which {@code java/unit_tests.yaml} starts in the sandbox. juez itself never loads these
 * classes, and they use only the JDK.
 */
@NullMarked
package dev.juez.source.java.unittests;

import org.jspecify.annotations.NullMarked;

/**
 * Changes a generated column as little as possible so that it satisfies a constraint. {@code build} decides when each
 * repair runs.
 */
@NullMarked
package dev.juez.generator.repair;

import org.jspecify.annotations.NullMarked;

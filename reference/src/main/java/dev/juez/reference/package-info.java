/**
 * Built-in reference solutions for the problems in {@code cases/}. They touch only the streams that they are given. The
 * tests compare each with a brute-force solution that shares no code with it.
 */
@NullMarked
package dev.juez.reference;

import org.jspecify.annotations.NullMarked;

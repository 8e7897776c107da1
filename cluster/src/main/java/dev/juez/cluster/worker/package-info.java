/**
 * The side that grades jobs. It trusts no message: files are named only by their hashes, and every program runs in the
 * sandbox.
 */
@NullMarked
package dev.juez.cluster.worker;

import org.jspecify.annotations.NullMarked;

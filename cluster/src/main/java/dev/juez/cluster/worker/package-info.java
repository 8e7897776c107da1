/** A worker's side. It trusts no message: files are named by their hashes, and all that it is sent runs contained. */
@NullMarked
package dev.juez.cluster.worker;

import org.jspecify.annotations.NullMarked;

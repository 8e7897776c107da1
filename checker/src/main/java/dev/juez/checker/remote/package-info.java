/** TODO */
@NullMarked
package dev.juez.checker.remote;

import org.jspecify.annotations.NullMarked;

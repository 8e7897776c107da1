/** TODO */
@NullMarked
package dev.juez.checker.local;

import org.jspecify.annotations.NullMarked;

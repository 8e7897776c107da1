/** How each judge calls a checker or an interactor, and what its answers mean. It starts no process. */
@NullMarked
package dev.juez.checker.protocol;

import org.jspecify.annotations.NullMarked;

/** Connects the API's table of languages to the source module's catalog. It starts no process. */
@NullMarked
package dev.juez.checker.language;

import org.jspecify.annotations.NullMarked;

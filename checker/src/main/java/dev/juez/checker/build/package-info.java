/**
 * Reads a submission, joins it to the code that its problem supplies, finds its toolchain and compiles it. It takes all
 * that differs between languages from the module {@code source}, and writes only in scratch folders and the cache.
 */
@NullMarked
package dev.juez.checker.build;

import org.jspecify.annotations.NullMarked;

/**
 * What lets a program run as it did at its author's console: reads each language's {@code console.yaml}, and applies it
 * to source texts. Starts no process.
 */
@NullMarked
package dev.juez.source.console;

import org.jspecify.annotations.NullMarked;

/**
 * The entry point of the {@code juez} command. The module only parses arguments, calls the other modules and prints
 * what they return. Imports go one way: {@code command}, {@code option}, then {@code view} and {@code output}, then
 * {@code terminal}.
 */
@NullMarked
package dev.juez.cli;

import org.jspecify.annotations.NullMarked;

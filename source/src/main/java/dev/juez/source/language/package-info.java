/**
 * The catalog of languages: how each is recognised, compiled and run, and what other judges call it. Each language is a
 * folder under the resource {@code dev/juez/source/languages}. This package reads those folders and a user's {@code
 * languages.yaml}, and starts no process.
 */
@NullMarked
package dev.juez.source.language;

import org.jspecify.annotations.NullMarked;

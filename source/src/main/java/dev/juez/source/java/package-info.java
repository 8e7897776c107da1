/**
 * What Java needs beyond its YAML files: file names, packages and the main class. It reads compiled class files, and
 * loads none.
 */
@NullMarked
package dev.juez.source.java;

import org.jspecify.annotations.NullMarked;

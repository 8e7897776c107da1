/** What Pascal needs beyond its YAML files. It touches no file. */
@NullMarked
package dev.juez.source.pascal;

import org.jspecify.annotations.NullMarked;

/** What Go needs beyond its YAML files. It touches no file. */
@NullMarked
package dev.juez.source.go;

import org.jspecify.annotations.NullMarked;

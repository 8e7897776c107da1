/** YAML values that know their place in the file. */
@NullMarked
package dev.juez.files.yaml;

import org.jspecify.annotations.NullMarked;

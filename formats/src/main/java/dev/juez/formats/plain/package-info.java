/** TODO */
@NullMarked
package dev.juez.formats.plain;

import org.jspecify.annotations.NullMarked;

/** TODO */
@NullMarked
package dev.juez.formats.dmoj;

import org.jspecify.annotations.NullMarked;

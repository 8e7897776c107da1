/** A contest's own files: reads its title, order and letters, and writes them as each judge imports them. */
@NullMarked
package dev.juez.formats.contest;

import org.jspecify.annotations.NullMarked;

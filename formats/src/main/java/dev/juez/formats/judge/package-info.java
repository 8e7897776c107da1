/** How readers, writers and workflows get a judge, and how they stop when a full disk spoils a run. */
@NullMarked
package dev.juez.formats.judge;

import org.jspecify.annotations.NullMarked;

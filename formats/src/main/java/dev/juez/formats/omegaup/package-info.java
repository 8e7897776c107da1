/** TODO */
@NullMarked
package dev.juez.formats.omegaup;

import org.jspecify.annotations.NullMarked;

/** TODO */
@NullMarked
package dev.juez.formats.settings;

import org.jspecify.annotations.NullMarked;

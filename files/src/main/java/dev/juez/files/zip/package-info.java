/** Reads untrusted zips, within limits. */
@NullMarked
package dev.juez.files.zip;

import org.jspecify.annotations.NullMarked;

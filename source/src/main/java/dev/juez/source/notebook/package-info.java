/** Turns a Jupyter notebook into a Python program. It reads files, and runs nothing. */
@NullMarked
package dev.juez.source.notebook;

import org.jspecify.annotations.NullMarked;

/** Says a layout and its rules in checktestdata. What that language cannot say is left unchecked, and reported. */
@NullMarked
package dev.juez.generator.ctd;

import org.jspecify.annotations.NullMarked;

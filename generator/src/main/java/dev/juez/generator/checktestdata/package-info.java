/**
 * Translates a spec to a checktestdata script, for export to ICPC judges. What that language cannot express is left
 * unchecked and reported. This package only produces text; it runs no script.
 */
@NullMarked
package dev.juez.generator.checktestdata;

import org.jspecify.annotations.NullMarked;

/**
 * Statements to hand out: a problem's sheet or a contest's booklet, as HTML or PDF. It reads only the problem's own files,
 * and is the only package that loads the libraries for PDF and formulas.
 */
package dev.juez.problem.sheet;

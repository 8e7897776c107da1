/**
 * Reads and writes problem packages. {@link dev.juez.formats.PackageFormats} lists the formats, each of which has its
 * own sub-package, and {@link dev.juez.formats.ProblemPackage} is the entry point. The module knows no spec, and is
 * handed its judge.
 */
@NullMarked
package dev.juez.formats;

import org.jspecify.annotations.NullMarked;

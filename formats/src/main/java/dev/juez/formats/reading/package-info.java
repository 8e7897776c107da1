/**
 * What the readers share: the {@link dev.juez.formats.reading.PackageReader} interface, access to a package's files,
 * and the assembly of a test set. It imports no judge's package.
 */
@NullMarked
package dev.juez.formats.reading;

import org.jspecify.annotations.NullMarked;

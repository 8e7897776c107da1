/**
 * What the writers share: the problem being exported, its groups, checker and statements reshaped for another judge,
 * and the files of the new package. It imports no judge's package.
 */
@NullMarked
package dev.juez.formats.export;

import org.jspecify.annotations.NullMarked;

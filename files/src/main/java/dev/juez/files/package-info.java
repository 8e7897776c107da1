/**
 * The API that every module shares: messages in two languages, errors that point at a line, progress, and streamable
 * content. This module knows nothing of problems or programs, and starts no process.
 */
@NullMarked
package dev.juez.files;

import org.jspecify.annotations.NullMarked;

/** Builds a report's entries and problem summaries from results. It starts no process itself. */
@NullMarked
package dev.juez.checker.report;

import org.jspecify.annotations.NullMarked;

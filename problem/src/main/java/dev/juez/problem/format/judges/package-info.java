/** One reader for each judge's packages but the ICPC's. They write only in the problem's temporary folder. */
package dev.juez.problem.format.judges;

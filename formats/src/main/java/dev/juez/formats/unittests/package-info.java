/** Reads a problem's {@code unit_tests/} into a test set. It runs the tests' launcher through the judge that it is handed. */
package dev.juez.formats.unittests;

/** What C# needs beyond its YAML files. It touches no file. */
@NullMarked
package dev.juez.source.csharp;

import org.jspecify.annotations.NullMarked;

package dev.juez.checker.local;

import dev.juez.checker.build.ForkServers;
import dev.juez.checker.run.NamedPipePool;
import dev.juez.checker.run.RunDirectoryPool;
import dev.juez.checker.run.Runner;

/** What all the programs of one judge share in order to run. */
record RunResources(
        Runner runner, RunDirectoryPool directories, JobSlots slots, NamedPipePool pipes, ForkServers forkServers) {}

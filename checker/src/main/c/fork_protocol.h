// What server.c and the fork library must agree on. These are the messages on a fork server's socket, in turn:
//
//   process     its id
//   supervisor  the run, with its three streams and its Landlock rules as descriptors
//   process     one byte, once it is restricted
//
// The run is the seccomp filter's length in four bytes, and the filter; and then words that each end in NUL: the
// working folder, the environment, an empty word, and the arguments.
#ifndef FORK_PROTOCOL_H
#define FORK_PROTOCOL_H

// The socket's descriptor in the server. Those below it are the standard streams.
enum { SOCKET = 3, MOST_MESSAGE_BYTES = 1 << 16 };

// The place of the Landlock rules among a run's descriptors, and the count of those.
enum { RULESET = 3, DESCRIPTORS = 4 };

#endif

# Added by juez: what a generator writes as its errors is the answer. It is sent after the input, with its length.
def _juez_keep_answer() -> None:
    import atexit
    import os
    import sys

    answer = open("answer", "w+b")
    os.dup2(answer.fileno(), 2)

    def send() -> None:
        sys.stdout.flush()
        sys.stderr.flush()
        answer.seek(0)
        written = answer.read()
        sys.stdout.buffer.write(written + b"%20d" % len(written))
        sys.stdout.flush()

    atexit.register(send)


_juez_keep_answer()
